<?php

namespace Shop {
    const RATE = 3;
    const PHP_EOL = 'own';
    function strlen(string $text): int { return -1; }
    function trim(string $text): string { return 'own trim'; }
    function price(int $net = RATE): int { return $net * RATE + \SURCHARGE; }
    function shadowing(): array { return [strlen('abc'), trim(' a '), PHP_EOL, ucfirst('a'), twice(2), SURCHARGE]; }
}

namespace {
    require __DIR__ . '/support.inc';

    define('SURCHARGE', 10);
    const SIZES = ['small' => [1, 2]];

    function twice(int $n): int { return 2 * $n; }
    function fill(array &$list): void { $list[] = 'filled'; }
    function countdown(int $n): Generator { while ($n > 0) yield $n--; }
    function outer(): void { function inner(): string { return 'inner'; } }
    function makeClass(): string { final class Made {} return Made::class; }
    if (SURCHARGE > 5) { function branch(): string { return 'high'; } } else { function branch(): string { return 'low'; } }
    if (SURCHARGE < 5) { class Twin { function f() { return 'low'; } } } else { class Twin { function f() { return 'high'; } } }

    interface Named { const PREFIX = 'the '; }
    trait Greets { function greet(): string { return self::PREFIX . static::class; } }
    abstract class Base implements Named { use Greets; public static int $made = 0; }
    final class Leaf extends Base { const LIMIT = SURCHARGE + Shop\RATE; }
    final class Refusal extends RuntimeException {}
    enum Suit: string { case Hearts = 'h'; function label(): string { return ucfirst($this->name); } }
    final class Hooked { public int $value { get => (fn() => twice(4))(); } }
    const TRUMP = Suit::Hearts;
    class_alias(Leaf::class, 'Petal');
    outer();
    Base::$made = 7;
    eval('function evaluated(): string { return (new Evaluated)::class; } class Evaluated extends Base {}');

    show('direct', fn() => [twice(1), Shop\price(), inner(), branch(), evaluated(), [...countdown(2)]]);
    show('by reference', function () { $list = []; fill($list); return $list; });
    show('strings', fn() => [array_map('twice', [1]), ('\twice')(2), call_user_func('Shop\price', 1), is_callable('TWICE')]);
    show('reflection', fn() => [new ReflectionFunction('twice')->getNumberOfParameters(), new ReflectionClass('Leaf')->isFinal()]);
    show('namespace wins', fn() => Shop\shadowing());
    show('constants', fn() => [SIZES, constant('Shop\RATE'), Leaf::LIMIT, TRUMP === Suit::from('h'), TRUMP->label()]);
    show('classes', fn() => [new Leaf()->greet(), Base::$made, new Twin()->f(), new Hooked()->value, new Petal()::class]);
    show('exception', function () { try { throw new Refusal('no'); } catch (RuntimeException $e) { return $e::class; } });
    show('declares', fn() => makeClass());
    show('unserialize', fn() => unserialize('O:4:"Leaf":0:{}')->greet());
    show('hot loop', function () { for ($i = $sum = 0; $i < 1000; $i++) $sum += twice($i) + SURCHARGE; return $sum; });
    show('probes', fn() => [
        class_exists('Leaf'), interface_exists('Named'), trait_exists('Greets'), enum_exists('Suit'), function_exists('twice'),
        defined('SURCHARGE'), defined((string) 'Shop\RATE'), in_array('Leaf', get_declared_classes()), get_defined_functions()['user'],
    ]);
    show('probes after use', fn() => [twice(SURCHARGE), new Leaf instanceof Named, class_exists('Base'), function_exists('twice'), defined('SURCHARGE')]);
    show('no such function', fn() => nowhere());
    show('no such class', fn() => new Nowhere);
    show('no such constant', fn() => NOWHERE);
    show('off: class', fn() => new Leaf, inherit: false);
    show('off: constant', fn() => SURCHARGE, inherit: false);
    show('off: string', fn() => is_callable('twice'), inherit: false);
}
