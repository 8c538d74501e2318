- id: adall-al-khayrat
  name:
    ar: أدل الخيرات
    en: Adall al-Khayrat
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 7/139
      for:
        - name
        - author
    - work: idah
      at: 1/52
      for:
        - name
        - author
  review:
    status: model-labelled
