- id: kitab-yawm-wa-layla-ahmad-ibn-hilal-al-abartai
  name:
    ar: كتاب يوم وليلة لأحمد بن هلال العبرتائي
    en: Kitab Yawm wa-Layla li-Ahmad ibn Hilal al-Abarta'i
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 2/198
      for:
        - name
        - author
  review:
    status: model-labelled
