--TEST--
The health check replaces idle connections that the server has closed
--FILE--
<?php
require __DIR__ . '/servers.inc';

$server = new Server('pgsql');
$pdo = $server->pool(2, [PDO::ATTR_POOL_MIN => 1, PDO::ATTR_POOL_HEALTHCHECK_INTERVAL => 1]);
$pooled = "SELECT pid FROM pg_stat_activity WHERE datname = '$server->name' AND pid <> pg_backend_pid() AND backend_type = 'client backend'";
$server->kill($first = $server->value($pooled));
until(fn() => $server->value($pooled) && $pdo->getPool()->idleCount() === 1);
show($server->value($pooled) !== $first, count($pdo->getPool()));
?>
--EXPECT--
true 1
