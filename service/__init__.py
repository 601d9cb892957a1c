"""The referee that joins pictures, camera and judge, with its rules, store, API, pages and commands."""
