- id: al-juz-al-rabi-min-al-thaqafiyyat
  name:
    ar: الجزء الرابع من الثقفيات
    en: al-Juz al-Rabi min al-Thaqafiyyat
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  aliases:
    short-title:
      - الثقفيات
  editions:
    - shamela: 10514
  review:
    status: model-labelled
