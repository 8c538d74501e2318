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
  sources:
    - work: kashf
      at: 1/522
      for:
        - author
    - work: kahhala
      at: 8/110
      for:
        - author
  review:
    status: model-labelled
