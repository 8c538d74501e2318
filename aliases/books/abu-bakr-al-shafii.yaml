- id: al-ghaylaniyyat
  name:
    ar: الغيلانيات
    en: al-Ghaylaniyyat
  genres:
    - hadith-collections
  prominence: 2
  aliases:
    full-title:
      - الفوائد الشهير بالغيلانيات
  editions:
    - shamela: 772
  review:
    status: model-labelled
