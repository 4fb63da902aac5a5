--TEST--
Rounds of tasks, messages and threads give the right answers, and leave no descriptor open
--FILE--
<?php
require __DIR__ . '/soak.inc';

echo count(array_unique(array_column(iterator_to_array(soak(2)), 'descriptors'))), " count of descriptors\n";
?>
--EXPECT--
1 count of descriptors
