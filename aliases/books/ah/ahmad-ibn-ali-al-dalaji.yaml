- id: al-falaka-wa-al-maflukun
  name:
    ar: الفلاكة والمفلوكون
    en: al-Falaka wa-l-Maflukun
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 36075
      publisher: مطبعة الشعب
      year: 1322
      volumes: 1
  ids:
    openiti: 0838ShihabDinDalji.Falaka
  sources:
    - work: idah
      at: 2/320
      for:
        - author
    - work: kahhala
      at: 2/13
      for:
        - author
  review:
    status: model-labelled
