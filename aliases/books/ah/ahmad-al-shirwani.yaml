- id: nafhat-al-yaman
  name:
    ar: نفحة اليمن فيما يزول بذكره الشجن
    en: Nafhat al-Yaman
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 35888
      publisher: مطبعة التقدم العلمية
      year: 1324
      volumes: 1
  ids:
    openiti: 1253IbnMuhammadAnsariShirwani.NafhatYaman
  sources:
    - work: idah
      at: 2/672
      for:
        - name
        - author
    - work: kahhala
      at: 2/129
      for:
        - name
        - author
  review:
    status: model-labelled
