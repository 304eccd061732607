"""Waiting for what other processes do."""

import time

import psutil


def comes_true(condition):
    return any(condition() or time.sleep(0.05) for _ in range(6000))


def has_ended(process):
    try:
        return not process.is_running() or process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True
