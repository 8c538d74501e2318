- id: al-bayan-wa-al-ishhar
  name:
    ar: البيان والإشهار لكشف زيغ الملحد الحاج مختار
    en: al-Bayan wa-l-Ishhar
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 7569
  review:
    status: model-labelled
