--TEST--
A pool renders Twig templates, as one thread does, with no bootloader
--FILE--
<?php
require __DIR__ . '/../code/support.inc';

// This release predates PHP 8.4's deprecations.
error_reporting(E_ALL & ~E_DEPRECATED);
require '/usr/share/php/Twig/autoload.php';

final class Order
{
    public function __construct(public int $number, public array $prices) {}
    public function total(): int { return array_sum($this->prices); }
}
function money(int $cents): string { return sprintf('%.2f EUR', $cents / 100); }

$folder = project([
    'page.twig' => '<h1>{% block title %}{% endblock %}</h1>{% block body %}{% endblock %}',
    'macros.twig' => '{% macro cell(text) %}<td>{{ text }}</td>{% endmacro %}',
    'order.twig' => '{% extends "page.twig" %}{% block title %}{{ "<Order> #{order.number}"|upper }}{% endblock %}
        {%- block body %}{% import "macros.twig" as m %}{% for price in order.prices|filter(p => p > 100) %}{{ m.cell(price|money) }}{% endfor %}
        {{- order.total|money }}{% endblock %}',
]);
$orders = array_map(fn(int $n) => new Order($n, [50, 100 + $n, 250]), range(1, 200));

foreach (['evaluated' => false, 'cached on disk' => "$folder/cache"] as $way => $cache) {
    $render = static function (Order $order) use ($folder, $cache): string {
        $twig = new Twig\Environment(new Twig\Loader\FilesystemLoader($folder), ['cache' => $cache, 'auto_reload' => true]);
        $twig->addFilter(new Twig\TwigFilter('money', 'money'));
        return $twig->render('order.twig', ['order' => $order]);
    };
    $before = new Async\ThreadPool(2)->map($orders, $render);
    $sequential = array_map($render, $orders);
    $after = new Async\ThreadPool(2)->map($orders, $render);
    echo "$way: ", json_encode([$before === $sequential, $after === $sequential]), " $after[6]\n";
}
?>
--EXPECT--
evaluated: [true,true] <h1>&lt;ORDER&gt; 7</h1><td>1.07 EUR</td><td>2.50 EUR</td>4.07 EUR
cached on disk: [true,true] <h1>&lt;ORDER&gt; 7</h1><td>1.07 EUR</td><td>2.50 EUR</td>4.07 EUR
