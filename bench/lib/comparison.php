<?php
// Runs one workload's contenders in turn, each time in a fresh process.

declare(strict_types=1);

namespace Bench;

use RuntimeException;

/** A contender's figures from its best way; or none, and the reason. */
final readonly class Outcome
{
    /** @param list<float> $figures */
    public function __construct(public Contender $contender, public array $figures, public string $excuse = '') {}

    public function median(): ?float
    {
        return $this->figures ? median($this->figures) : null;
    }

    /** The range of the figures, as a share of their median. */
    public function spread(): float
    {
        return (max($this->figures) - min($this->figures)) / ($this->median() ?: 1);
    }
}

final class Comparison
{
    private const int TIME_LIMIT_SECONDS = 300;
    private const array JIT = ['-dopcache.enable_cli=1', '-dopcache.jit=tracing', '-dopcache.file_update_protection=0'];

    public readonly Outcome $weft;
    /** @var list<Outcome> */
    public readonly array $rivals;
    /** @var array<int, array<int, list<float>>> by contender and way */
    private array $figures = [];
    /** @var array<int, string> by contender */
    private array $excuses = [];

    /** @param string $name the workload's group, a slash, and its key there */
    public function __construct(
        public readonly string $name,
        public readonly Workload $workload,
        int $runs,
        float $scale,
    ) {
        for ($run = 0; $run < ($workload->repeatable ? 1 : $runs); $run++) {
            foreach (array_keys($workload->contenders) as $contender) {
                $this->sample($contender, (int) ceil($workload->size * $scale));
            }
        }
        $outcomes = array_map($this->outcome(...), array_keys($workload->contenders));
        $this->weft = array_shift($outcomes);
        $this->rivals = $outcomes;
    }

    /** How many times Weft's figure goes into the rival's. Each turn has its own ratio, as the machine's speed drifts. */
    public function ratio(Outcome $rival): ?float
    {
        return $rival->figures && $this->weft->figures
            ? median(array_map(fdiv(...), $rival->figures, $this->weft->figures))
            : null;
    }

    private function sample(int $index, int $size): void
    {
        $contender = $this->workload->contenders[$index];
        $php = $contender->runtime->command();
        if (!$php || !array_all($this->workload->needs, fn(string $file): bool => file_exists($file))) {
            $this->excuses[$index] = 'absent';
        }
        foreach (array_keys($contender->ways) as $way) {
            if (isset($this->excuses[$index])) {
                return;
            }
            try {
                $output = output_of([...$this->command($php), $this->name, "$index", "$way", "$size"]);
                is_numeric($output) || throw new RuntimeException($output);
                $this->figures[$index][$way][] = (float) $output;
            } catch (RuntimeException $error) {
                fwrite(STDERR, "$this->name failed on $contender->name: {$error->getMessage()}\n");
                $this->excuses[$index] = 'failed';
            }
        }
    }

    /**
     * @param list<string> $php
     * @return list<string>
     */
    private function command(array $php): array
    {
        preg_match('/Cpus_allowed_list:\s*(\d+)/', file_get_contents('/proc/self/status'), $firstCore);
        return [
            'timeout', '--foreground', '--signal=KILL', (string) self::TIME_LIMIT_SECONDS,
            ...$this->workload->onOneCore ? ['taskset', '--cpu-list', $firstCore[1]] : [],
            ...$php,
            ...$this->workload->withJit ? self::JIT : [],
            '-dmemory_limit=-1', __DIR__ . '/../sample.php',
        ];
    }

    private function outcome(int $index): Outcome
    {
        $contender = $this->workload->contenders[$index];
        if (isset($this->excuses[$index])) {
            return new Outcome($contender, [], $this->excuses[$index]);
        }
        $ways = $this->figures[$index];
        usort($ways, fn(array $one, array $other): int => median($one) <=> median($other));
        return new Outcome($contender, $ways[0]);
    }
}
