- id: al-bad-wa-al-tarikh
  name:
    ar: البدء والتاريخ
    en: al-Bad wa al-Tarikh
  genres:
    - history
  prominence: 2
  aliases:
    english-gloss:
      - The Book of Creation and History
  editions:
    - shamela: 12318
      publisher: مكتبة الثقافة الدينية
  review:
    status: model-labelled
