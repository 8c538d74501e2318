- id: al-imla-wa-al-tarqim
  name:
    ar: الإملاء والترقيم في الكتابة العربية
    en: al-Imla wa-l-Tarqim
  genres:
    - philology
  prominence: 2
  editions:
    - shamela: 7818
      publisher: مكتبة غريب
  review:
    status: model-labelled
