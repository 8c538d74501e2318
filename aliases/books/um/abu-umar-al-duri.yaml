- id: juz-qiraat-al-nabi
  name:
    ar: جزء قراءات النبي
    en: Juz Qira'at al-Nabi
  genres:
    - recitation
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 13106
  review:
    status: model-labelled
