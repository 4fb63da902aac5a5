<?php

// A php process, whose crash or hang the test outlives.
final class Process
{
    // Far more seconds than any of them is silent for on a loaded machine.
    private const PATIENCE = 50;

    private $process;
    private $pipe;
    public string $output = '';

    public function __construct(array $arguments, array $environment = [])
    {
        $descriptors = [['null'], ['pipe', 'w'], ['redirect', 1]];
        $this->process = proc_open([PHP_BINARY, '-n', ...$arguments], $descriptors, $pipes, null, $environment + getenv());
        $this->pipe = $pipes[1];
    }

    public function line(): string|false { return fgets($this->pipe); }

    public function signal(int $number): void { proc_terminate($this->process, $number); }

    // "status N", "signal N" or "hang".
    public function ending(): string
    {
        stream_set_blocking($this->pipe, false);
        while (!feof($this->pipe)) {
            $ready = [$this->pipe];
            if (!stream_select($ready, $none, $none, self::PATIENCE)) {
                $this->signal(SIGKILL);
                return 'hang';
            }
            $this->output .= fread($this->pipe, 65536);
        }
        while (($state = proc_get_status($this->process))['running']) usleep(200);
        return $state['signaled'] ? "signal $state[termsig]" : "status $state[exitcode]";
    }
}
