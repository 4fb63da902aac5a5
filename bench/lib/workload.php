<?php
// What a workload is, and the programs that can run one.

declare(strict_types=1);

namespace Bench;

use Closure;

enum Runtime
{
    case Weft;
    case Stock;
    case Swoole;
    case Parallel;
    case Revolt;

    /** @return list<string>|null null when the peer is absent */
    public function command(): ?array
    {
        if ($this === self::Weft) {
            return [PHP_BINARY, '-n'];
        }
        [$variable, $setting] = match ($this) {
            self::Stock => ['PEER_PHP', null],
            self::Swoole => ['SWOOLE_SO', 'extension'],
            self::Parallel => ['PARALLEL_SO', 'extension'],
            self::Revolt => ['REVOLT_AUTOLOAD', 'auto_prepend_file'],
        };
        if (!getenv('PEER_PHP') || !getenv($variable)) {
            return null;
        }
        return [
            // Swoole is fastest with initial-exec thread-locals, which outgrow the loader's default room.
            ...$this === self::Swoole ? ['env', 'GLIBC_TUNABLES=glibc.rtld.optional_static_tls=65536'] : [],
            getenv('PEER_PHP'), '-n', '-dzend_extension=opcache', '-dopcache.enable_cli=1',
            '-dopcache.file_update_protection=0', '-dswoole.enable_library=0',
            ...$setting ? ["-d$setting=" . getenv($variable)] : [],
        ];
    }
}

/** One side of a comparison. Given a size, each way returns its figure; less is better, and the best way counts. */
final readonly class Contender
{
    /** @var list<Closure(int): float> */
    public array $ways;

    /**
     * @param Closure|list<Closure> $ways
     * @param float|null $target the least ratio of this contender's figure to Weft's
     */
    public function __construct(
        public string $name,
        public Runtime $runtime,
        Closure|array $ways,
        public ?float $target = 1,
    ) {
        $this->ways = is_array($ways) ? $ways : [$ways];
    }
}

final readonly class Workload
{
    /** @var list<Contender> Weft, then its rivals */
    public array $contenders;

    /**
     * @param list<Contender> $rivals
     * @param float|null $limit the most that Weft's own figure may be
     * @param bool $headline whether the chart shows it
     * @param list<string> $needs files without which nobody can run it
     * @param bool $repeatable whether the figure is the same each time, so that one run is enough
     */
    public function __construct(
        public string $title,
        public int $size,
        Closure $weft,
        array $rivals = [],
        public Unit $unit = Unit::Nanoseconds,
        public ?float $limit = null,
        public bool $headline = false,
        public bool $onOneCore = false,
        public bool $withJit = false,
        public array $needs = [],
        public bool $repeatable = false,
    ) {
        $this->contenders = [new Contender('Weft', Runtime::Weft, $weft, null), ...$rivals];
    }
}

enum Unit
{
    case Nanoseconds;
    case Bytes;
    case Instructions;

    public function format(float $figure): string
    {
        $names = match ($this) {
            self::Nanoseconds => ['ns', 'µs', 'ms', 's'],
            self::Bytes => ['B', 'KB', 'MB', 'GB'],
            self::Instructions => ['instr.', 'K instr.', 'M instr.', 'G instr.'],
        };
        for ($power = 0; $figure >= 999.5 && $power < 3; $power++) {
            $figure /= 1000;
        }
        return sprintf('%.3g %s', $figure, $names[$power]);
    }
}

/** @return array<string, Workload> */
function workloads_of(string $group): array
{
    static $groups = [];
    return $groups[$group] ??= require __DIR__ . "/../workloads/$group.php";
}
