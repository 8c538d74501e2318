- id: lughatnama-yi-dihkhuda
  name:
    ar: لغت نامه دهخدا
    en: Lughatnama-yi Dihkhuda
  language: fa
  genres:
    - dictionaries
  prominence: 2
  review:
    status: model-labelled
