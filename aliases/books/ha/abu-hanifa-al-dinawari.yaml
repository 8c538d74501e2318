- id: al-akhbar-al-tiwal
  name:
    ar: الأخبار الطوال
    en: al-Akhbar al-Tiwal
    translit: al-Akhbār al-ṭiwāl
  genres:
    - history
  prominence: 3
  aliases:
    english-gloss:
      - The Long Narratives
      - The Book of Lengthy Histories
  editions:
    - shamela: 9760
      editor: عبد المنعم عامر
      publisher: دار إحياء الكتب العربية
  ids:
    openiti: 0282AbuHanifaDinawari.AkhbarTiwal
  review:
    status: model-labelled

- id: al-nabat-al-dinawari
  name:
    ar: كتاب النبات
    en: Kitab al-Nabat
  genres:
    - philology
    - other-sciences
  prominence: 2
  aliases:
    english-gloss:
      - The Book of Plants
  review:
    status: model-labelled
