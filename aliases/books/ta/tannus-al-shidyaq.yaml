- id: akhbar-al-ayan
  name:
    ar: أخبار الأعيان في جبل لبنان
    en: Akhbar al-A'yan fi Jabal Lubnan
    translit: Akhbār al-aʻyān fī Jabal Lubnān
  genres:
    - history
  prominence: 1
  sources:
    - work: idah
      at: 1/40
      for:
        - name
        - author
    - work: kahhala
      at: 5/43
      for:
        - name
        - author
  review:
    status: model-labelled
