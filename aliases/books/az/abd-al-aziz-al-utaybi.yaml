- id: al-haqq-wa-al-thabat-fi-al-asma-wa-al-sifat
  name:
    ar: الحق والثبات في الأسماء والصفات
    en: al-Haqq wa-l-Thabat fi al-Asma wa-l-Sifat
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 225
      publisher: دار الصميعي
      year: 1442/2021
  review:
    status: model-labelled
