#!/bin/sh
./greets
