- id: ruyat-allah-abd-al-rahman-ibn-umar-ibn-al-nahhas
  name:
    ar: رؤية الله
    en: Ru'yat Allah
  genres:
    - creed
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 8232
      publisher: الدار العلمية
  ids:
    openiti: 0416IbnNahhasMisri.RuyatAllah
  review:
    status: model-labelled
