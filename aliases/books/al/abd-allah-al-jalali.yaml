- id: durus-al-shaykh-abd-allah-al-jalali
  name:
    ar: دروس الشيخ عبد الله الجلالي
    en: Durus al-Shaykh Abd Allah al-Jalali
  genres:
    - compendia
  prominence: 1
  editions:
    - shamela: 7744
  review:
    status: model-labelled
