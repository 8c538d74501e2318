- id: nashat-ilm-al-tarikh-inda-al-arab
  name:
    ar: نشأة علم التاريخ عند العرب
    en: Nash'at Ilm al-Tarikh inda al-Arab
  genres:
    - history
  prominence: 2
  aliases:
    english-title:
      - The Rise of Historical Writing Among the Arabs
  review:
    status: model-labelled
