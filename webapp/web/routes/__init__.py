"""Pages and the JSON API: a blueprint for each feature, and what their replies share."""
