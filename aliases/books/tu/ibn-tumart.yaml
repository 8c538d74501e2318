- id: aazz-ma-yutlab
  name:
    ar: أعز ما يطلب
    en: A'azz ma Yutlab
    translit: Aʻazz mā yuṭlab
  genres:
    - creed
    - usul-al-fiqh
  prominence: 2
  ids:
    openiti: 0524IbnTumart.AcazzMaYutlab
  sources:
    - work: openiti
      at: 0524IbnTumart.AcazzMaYutlab
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-aqida-al-murshida
  name:
    ar: العقيدة المرشدة
    en: al-Aqida al-Murshida
  genres:
    - creed
  prominence: 2
  sources:
    - work: kahhala
      at: 10/206
      for:
        - author
      says:
        name: عقيدة لقبها بالمرشدة
  review:
    status: model-labelled
