<?php
// Gives PHPUnit something to run, so that it loads what a real run loads.

declare(strict_types=1);

final class OneShotTest extends PHPUnit\Framework\TestCase
{
    public function testAMockAnswers(): void
    {
        $list = $this->createMock(Countable::class);
        $list->method('count')->willReturn(3);
        $this->assertCount(3, $list);
    }
}
