--TEST--
A context tells null from missing, keeps object keys alive, and overwrites only when asked
--FILE--
<?php
use function Async\{coroutine_context, request_context};
require __DIR__ . '/../attempt.inc';

$context = coroutine_context()->set('nothing', null)->set('1', 'text');
attempt(fn() => [$context->has('nothing'), $context->get('nothing'), $context->find('absent')]);
attempt(fn() => $context->get('absent'));
attempt(fn() => $context->set('1', 'other'));
attempt(fn() => $context->set('1', 'other', replace: true)->get('1'));
attempt(fn() => $context->set([], 1));

$key = new stdClass();
$watch = WeakReference::create($key);
$context->set($key, 'by object');
unset($key);
attempt(fn() => $context->get(new stdClass()));
attempt(fn() => $context->get($watch->get()));
$context->unset($watch->get())->unset('absent');
var_dump($watch->get(), request_context());
?>
--EXPECT--
[true,null,null]
Async\ContextException: Context key "absent" not found
Async\ContextException: Context key "1" already exists; pass replace: true to overwrite it
"other"
TypeError: Async\Context::set(): Argument #1 ($key) must be of type object|string, array given
Async\ContextException: Context key of type stdClass not found
"by object"
NULL
NULL
