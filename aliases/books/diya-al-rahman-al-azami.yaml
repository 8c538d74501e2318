- id: al-jami-al-kamil
  name:
    ar: الجامع الكامل في الحديث الصحيح الشامل
    en: al-Jami al-Kamil
  genres:
    - hadith-collections
  prominence: 3
  aliases:
    short-title:
      - الجامع الكامل
  editions:
    - shamela: 47
  review:
    status: model-labelled
