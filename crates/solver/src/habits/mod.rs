//! Tables where not everyone plays perfectly.
