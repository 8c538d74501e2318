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
  ids:
    openiti: 1253IbnMuhammadAnsariShirwani.NafhatYaman
  review:
    status: model-labelled
