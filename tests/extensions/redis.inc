<?php
require __DIR__ . '/../../Zend/tests/async/database/servers.inc';

/** Each test names a database of its own. */
function redis(int $database): Redis
{
    $redis = new Redis;
    $redis->connect('127.0.0.1', port_of('redis'));
    $redis->auth(getenv('WEFT_SERVER_PASSWORD'));
    $redis->select($database);
    return $redis;
}
