//! Tables with habits, and games played at them.
