"""Neural models: conversion, runtimes and batching. Only the worker process loads them."""
