<?php

// Prints the result as JSON, or the exception.
function attempt(Closure $action): void
{
    try {
        echo json_encode($action()), "\n";
    } catch (Throwable $e) {
        echo $e::class, ': ', $e->getMessage(), "\n";
    }
}
