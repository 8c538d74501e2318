- id: al-kitab-al-khazari
  name:
    ar: الكتاب الخزري
    en: al-Kitab al-Khazari
  genres:
    - creed
  prominence: 2
  aliases:
    popular-name:
      - الرد والدليل في الدين الذليل
    english-title:
      - The Kuzari
  review:
    status: model-labelled
