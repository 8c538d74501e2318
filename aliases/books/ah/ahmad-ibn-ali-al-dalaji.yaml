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
  ids:
    openiti: 0838ShihabDinDalji.Falaka
  review:
    status: model-labelled
