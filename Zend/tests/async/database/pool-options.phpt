--TEST--
A pool refuses options that make no sense, and serves until the very end of the script
--FILE--
<?php
require __DIR__ . '/servers.inc';

$shared = 'sqlite:file:options?mode=memory&cache=shared';
$open = fn(array $options, ?string $source = null) => new PDO($source ?? $shared, options: $options + [PDO::ATTR_POOL_ENABLED => true]);
foreach ([
    fn() => $open([PDO::ATTR_POOL_MAX => 0]),
    fn() => $open([PDO::ATTR_POOL_MIN => 3, PDO::ATTR_POOL_MAX => 2]),
    fn() => $open([PDO::ATTR_POOL_MIN => -1]),
    fn() => $open([PDO::ATTR_POOL_STMT_CACHE_SIZE => 'many']),
    fn() => $open([PDO::ATTR_PERSISTENT => true]),
    fn() => $open([], 'sqlite:file::memory:'),
    fn() => $open([PDO::ATTR_POOL_MIN => 1], 'sqlite:' . __DIR__ . '/no/such/folder'),
    fn() => $open([])->setAttribute(PDO::ATTR_POOL_MAX, 3),
    fn() => $open([])->__construct($shared),
] as $mistake) {
    try {
        $mistake();
    } catch (Throwable $error) {
        show($error::class, $error->getMessage());
    }
}
show($open([PDO::ATTR_POOL_ENABLED => false])->getPool(), $open([PDO::ATTR_POOL_MIN => 12])->getAttribute(PDO::ATTR_POOL_MAX));

$pdo = $open([]);
$kept = $pdo->query('SELECT 1');
$pdo->beginTransaction();
register_shutdown_function(fn() => show('shutdown', $pdo->commit()));
$last = new class ($pdo) {
    public function __construct(private PDO $pdo) { $this->self = $this; }
    public function __destruct() { show('destructor', $this->pdo->query('SELECT 2')->fetchColumn()); }
    private object $self;
};
?>
--EXPECT--
ValueError PDO::ATTR_POOL_MAX must be at least 1
ValueError PDO::ATTR_POOL_MAX must be at least 3
ValueError PDO::ATTR_POOL_MIN must be at least 0
TypeError Attribute value must be of type int for selected attribute, string given
PDOException PDO::ATTR_POOL_ENABLED cannot be used with PDO::ATTR_PERSISTENT
PDOException A pool cannot share an in-memory or temporary SQLite database; use a file, or file:NAME?mode=memory&cache=shared
PDOException SQLSTATE[HY000] [14] unable to open database file
PDOException The attributes of a pool can only be given to the constructor
Error Cannot call constructor twice
null 12
shutdown true
destructor 2
