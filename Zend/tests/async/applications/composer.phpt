--TEST--
Composer's autoloader serves threads with no bootloader, optimized or not
--FILE--
<?php
require __DIR__ . '/../code/support.inc';

$folder = project([
    'composer.json' => json_encode(['autoload' => [
        'psr-4' => ['App\\' => 'src/', 'PhpParser\\' => '/usr/share/php/PhpParser/', 'Twig\\' => '/usr/share/php/Twig/'],
        'classmap' => ['legacy/'],
        'files' => ['helpers.php'],
    ]]),
    'helpers.php' => '<?php const JOINER = "+"; if (!function_exists("shout")) { function shout($text) { return strtoupper($text); } }',
    'legacy/all.php' => '<?php class Old_Style { const NAME = "old"; } class Old_Other {}',
    'src/Job.php' => '<?php namespace App; final class Job { function __construct(public string $code) {} }',
    'src/Result.php' => '<?php namespace App; final class Result { function __construct(public string $text) {} }',
    'src/Runner.php' => '<?php namespace App;
        use PhpParser\{Lexer, Parser\Php7, PrettyPrinter\Standard};
        use Twig\{Environment, Loader\ArrayLoader};
        final class Runner {
            static function run(Job $job): Result {
                $code = new Standard()->prettyPrint(new Php7(new Lexer)->parse("<?php $job->code"));
                $text = new Environment(new ArrayLoader(["t" => "[{{ code }}]"]))->render("t", ["code" => $code]);
                return new Result(shout($text) . JOINER . \Old_Style::NAME);
            }
        }',
    'main.php' => '<?php
        error_reporting(E_ALL & ~E_DEPRECATED);
        require __DIR__ . "/vendor/autoload.php";
        $jobs = array_map(fn($n) => new App\Job("f( $n<1 );"), range(1, 20));
        $task = fn($job) => App\Runner::run($job);
        $first = new Async\ThreadPool(2)->map($jobs, $task);
        $sequential = array_map($task, $jobs);
        $second = new Async\ThreadPool(2)->map($jobs, $task);
        $booted = new Async\ThreadPool(2, bootloader: fn() => require __DIR__ . "/vendor/autoload.php")->map($jobs, $task);
        $late = Async\await(Async\spawn_thread(function () use ($jobs) {
            $result = [App\Runner::run($jobs[0])->text, class_exists("Old_Other"), class_exists("App\\\\Absent")];
            require __DIR__ . "/vendor/autoload.php";
            return [...$result, shout("again")];
        }));
        echo json_encode([$first == $sequential, $second == $sequential, $booted == $sequential, $late]), "\n";',
]);

foreach (['', '--optimize', '--classmap-authoritative'] as $option) {
    exec("COMPOSER_HOME=$folder/home COMPOSER_ALLOW_SUPERUSER=1 /usr/bin/php /usr/bin/composer -d $folder dump-autoload $option 2>&1", $log, $status);
    echo $status === 0 ? '' : implode("\n", $log);
    echo run_php(["$folder/main.php"]);
}
in_every_mode("$folder/main.php");
?>
--EXPECT--
[true,true,true,["[F(1 &LT; 1);]+old",true,false,"AGAIN"]]
[true,true,true,["[F(1 &LT; 1);]+old",true,false,"AGAIN"]]
[true,true,true,["[F(1 &LT; 1);]+old",true,false,"AGAIN"]]
[true,true,true,["[F(1 &LT; 1);]+old",true,false,"AGAIN"]]
