<?php

namespace Answer;

class Answer
{
    const VALUE = 42;
}
