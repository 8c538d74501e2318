- id: al-sadih-wa-al-baghim
  name:
    ar: الصادح والباغم
    en: al-Sadih wa-l-Baghim
  genres:
    - poetry
  prominence: 2
  sources:
    - work: kahhala
      at: 11/225
      for:
        - author
    - work: fihrist
      at: work_833
      for:
        - name
        - author
  review:
    status: model-labelled
