--TEST--
A future's exception that nobody looked at is a warning
--FILE--
<?php
use Async\Future;

Future::failed(new Exception('ignored'))->ignore();
Future::failed(new Exception('unseen'));
echo "end\n";
?>
--EXPECTF--
Warning: Unhandled exception in Future: unseen; %s
end
