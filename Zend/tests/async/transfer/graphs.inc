<?php
// Random value graphs, and a text that two graphs share only if they agree in structure and identity.

enum Level: int { case Low = 1; case High = 2; }

class Vertex {
    private mixed $own = null;
    protected ?Vertex $peer = null;
    public $loose;
    public int|string $typed;
    public function __construct(public readonly mixed $fixed) {}
    public function connect(mixed $own, ?Vertex $peer): void { [$this->own, $this->peer] = [$own, $peer]; }
    public function reader(mixed $extra): Closure { return fn() => [$this->own, $extra]; }
}

final class Branch extends Vertex {
    private mixed $own = null;
    public ?Vertex $peer = null;
    public function hide(mixed $own): void { $this->own = $own; }
}

final class Packed {
    public mixed $content = null;
    public function __serialize(): array { return ['wrapped' => [$this->content]]; }
    public function __unserialize(array $data): void { $this->content = $data['wrapped'][0]; }
}

final class GraphMaker {
    private Random\Randomizer $random;
    private int $budget;
    /** Made so far, for sharing and cycles. */
    private array $objects = [];
    private array $values = [];

    public function __construct(int $seed) {
        $this->random = new Random\Randomizer(new Random\Engine\Xoshiro256StarStar($seed));
        $this->budget = $this->pick([3, 20, 100, 400]);
    }

    public function graph(): array { return [$this->value(), $this->value(), $this->value()]; }

    private function below(int $bound): int { return $this->random->getInt(0, $bound - 1); }
    private function pick(array $choices): mixed { return $choices ? $choices[$this->below(count($choices))] : null; }

    private function text(): string {
        $length = $this->below($this->pick([4, 20, 70, 700, 5000]));
        return $length ? $this->random->getBytes($length) : '';
    }

    private function leaf(): mixed {
        return match ($this->below(8)) {
            0 => $this->pick([null, true, false, [], 'literal', ['a' => [1, 'two']], Level::Low, Level::High]),
            1 => $this->random->nextInt() - PHP_INT_MAX / 2,
            2 => $this->below(100),
            3, 4 => $this->text(),
            5 => $this->pick($this->objects),
            6 => $this->pick($this->values),
            7 => $this->objects ? WeakReference::create($this->pick($this->objects)) : null,
        };
    }

    private function value(): mixed {
        if (--$this->budget < 0 || $this->below(3) === 0) return $this->keep($this->leaf());
        return $this->keep(match ($this->below(11)) {
            0, 1 => $this->list(),
            2, 3 => $this->table(),
            4, 5 => $this->vertex(),
            6 => $this->container(),
            7 => $this->weakMap(),
            8 => $this->closure($this->value()),
            9 => $this->tower($this->value()),
            10 => Async\freeze([$this->text(), 'n' => [$this->below(9)]]),
        });
    }

    /** Only some, since a value with one holder takes a path of its own. */
    private function keep(mixed $value): mixed {
        if ($this->below(4) === 0) $this->values[] = $value;
        return $value;
    }

    private function known(object $object): object {
        if ($this->below(2) === 0) $this->objects[] = $object;
        return $object;
    }

    private function list(): array {
        for ($list = [], $length = $this->below(12); $length--;) $list[] = $this->value();
        if ($this->below(16) === 0) $list = [...range(1, 16), ...array_slice($list, 0, $this->below(2))];
        if ($this->below(4) === 0) unset($list[$this->below(12)]);
        if ($this->below(8) === 0) foreach ($list as &$formerReference);
        return $list;
    }

    private function table(): array {
        $keys = $this->pick([['id', 'name'], ['name', 'id'], ['id', 5, 'k' . $this->below(3)], [$this->text(), -2]]);
        $table = [];
        foreach ($keys as $key) $table[$key] = $this->value();
        if ($this->below(6) === 0) unset($table['id']);
        return $table;
    }

    private function vertex(): Vertex {
        $vertex = $this->known(new ($this->pick([Vertex::class, Branch::class]))($this->value()));
        $peer = $this->pick($this->objects);
        $vertex->connect($this->value(), $peer instanceof Vertex ? $peer : null);
        if ($vertex instanceof Branch) $vertex->hide($this->value());
        if ($this->below(2)) $vertex->typed = $this->pick([7, $this->text()]);
        if ($this->below(4)) $vertex->loose = $this->value(); else unset($vertex->loose);
        return $vertex;
    }

    private function container(): object {
        $container = $this->known($this->below(2) ? new Packed : new SplQueue);
        if ($container instanceof Packed) $container->content = $this->value(); else $container[] = $this->value();
        return $container;
    }

    private function weakMap(): WeakMap {
        $map = $this->known(new WeakMap);
        for ($count = $this->objects ? $this->below(4) : 0; $count--;) $map[$this->pick($this->objects)] = $this->value();
        return $map;
    }

    private function closure(mixed $captured): Closure {
        $owner = $this->pick($this->objects);
        return $this->known($owner instanceof Vertex ? $owner->reader($captured) : static fn() => $captured);
    }

    private function tower(mixed $top): mixed {
        for ($height = $this->below(70); $height--;) $top = $this->below(2) ? [$top] : new Vertex($top);
        return $top;
    }
}

final class GraphText {
    private SplObjectStorage $numbers;
    private array $unread = [];
    private array $weak = [];

    public static function of(mixed $graph): string {
        $reader = new self;
        $reader->numbers = new SplObjectStorage;
        $text = $reader->line($graph);
        // Reading a weak entry may reach the key of another.
        do {
            $text .= $reader->objects();
            $count = count($reader->numbers);
            $weak = implode(array_map($reader->weakly(...), $reader->weak));
        } while (count($reader->numbers) !== $count);
        return $text . $weak;
    }

    private function line(mixed $value): string {
        if (is_array($value)) return '[' . md5(serialize(array_map($this->line(...), $value))) . ']';
        if (!is_object($value) || $value instanceof Level) return serialize($value);
        if (!isset($this->numbers[$value])) {
            $this->numbers[$value] = count($this->numbers);
            $this->unread[] = $value;
        }
        return '#' . $this->numbers[$value];
    }

    private function objects(): string {
        for ($text = ''; $object = array_shift($this->unread);) {
            if ($object instanceof WeakMap || $object instanceof WeakReference) $this->weak[] = $object;
            $text .= "\n" . $object::class . $this->line(match (true) {
                $object instanceof Closure => [
                    ($function = new ReflectionFunction($object))->getStartLine(),
                    $function->getClosureThis(),
                    $function->getClosureUsedVariables(),
                ],
                $object instanceof SplQueue => iterator_to_array($object),
                default => get_mangled_object_vars($object),
            });
        }
        return $text;
    }

    private function weakly(WeakMap|WeakReference $holder): string {
        $text = "\nweak";
        $entries = $holder instanceof WeakMap ? $holder : (fn() => $holder->get() ? yield $holder->get() => 0 : null)();
        foreach ($entries as $key => $value) {
            if (isset($this->numbers[$key])) $text .= ' ' . $this->line($key) . '=>' . $this->line($value);
        }
        return $text;
    }
}
