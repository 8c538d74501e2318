- id: al-tashbihat-ibn-abi-awn
  name:
    ar: التشبيهات
    en: al-Tashbihat
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 734
  ids:
    openiti: 0322IbnAbiCawn.Tashbihat
  review:
    status: model-labelled
