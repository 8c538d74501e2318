- id: al-sawad-al-azam
  name:
    ar: السواد الأعظم
    en: al-Sawad al-A'zam
    translit: al-Sawād al-aʻẓam
  genres:
    - creed
  prominence: 2
  sources:
    - work: tdv
      at: hakim-es-semerkandi
      for:
        - name
        - author
  review:
    status: model-labelled
