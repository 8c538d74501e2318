- id: al-kuna-wa-al-asma-al-dulabi
  name:
    ar: الكنى والأسماء
    en: al-Kuna wa al-Asma
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 13056
      editor: أبو قتيبة نظر محمد الفاريابي
      publisher: دار ابن حزم
  ids:
    openiti: 0310IbnAhmadDulabi.KunaWaAsma
  review:
    status: model-labelled

- id: al-dhurriyya-al-tahira
  name:
    ar: الذرية الطاهرة
    en: al-Dhurriyya al-Tahira
  genres:
    - biography
    - hadith-collections
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 13019
  ids:
    openiti: 0310IbnAhmadDulabi.Dhariyya
  review:
    status: model-labelled
