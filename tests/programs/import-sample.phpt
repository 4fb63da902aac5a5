--TEST--
With no file, the import example shows progress on a sample and imports each good row once
--FILE--
<?php
require __DIR__ . '/support.inc';
ob_start();
run_script('examples/import.php');
$lines = explode("\n", ob_get_clean());
echo count(array_unique(preg_grep('/^\{/', $lines))), "\n";
echo preg_grep('/rows so far$/', $lines) ? "progress\n" : "no progress\n";
echo implode("\n", preg_grep('/^[{.]/', $lines, PREG_GREP_INVERT));
?>
--EXPECT--
1998
progress
line 701: "person700 at example.com" is not an email address
line 1401: "person1400 at example.com" is not an email address
1998 imported, 2 refused
status 1
