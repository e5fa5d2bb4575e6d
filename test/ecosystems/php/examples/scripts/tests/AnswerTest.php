<?php

class AnswerTest extends PHPUnit\Framework\TestCase
{
    public function testValue(): void
    {
        $this->assertSame(42, Answer\Answer::VALUE);
    }

    public function testWrong(): void
    {
        $this->assertSame(41, Answer\Answer::VALUE);
    }
}
