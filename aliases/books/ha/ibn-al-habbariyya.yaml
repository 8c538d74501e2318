- id: al-sadih-wa-al-baghim
  name:
    ar: الصادح والباغم
    en: al-Sadih wa-al-Baghim
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled
