- id: rijal-hawl-al-rasul
  name:
    ar: رجال حول الرسول
    en: Rijal hawl al-Rasul
  genres:
    - biography
  prominence: 4
  aliases:
    english-title:
      - Men Around the Messenger
  editions:
    - shamela: 9835
  review:
    status: model-labelled
