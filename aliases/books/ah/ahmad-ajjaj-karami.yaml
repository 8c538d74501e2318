- id: al-idara-fi-asr-al-rasul
  name:
    ar: الإدارة في عصر الرسول
    en: al-Idara fi Asr al-Rasul
  genres:
    - governance
  prominence: 1
  editions:
    - shamela: 9762
      publisher: دار السلام
      place: القاهرة
      year: 1427
  review:
    status: model-labelled
