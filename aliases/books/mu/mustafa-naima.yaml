- id: tarikh-naima
  name:
    ar: تاريخ نعيما
    en: Tarikh Na'ima
  language: ota
  genres:
    - history
  prominence: 2
  aliases:
    english-title:
      - Annals of the Turkish Empire
  review:
    status: model-labelled
