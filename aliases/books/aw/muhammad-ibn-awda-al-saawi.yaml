- id: risala-fi-usus-al-aqida
  name:
    ar: رسالة في أسس العقيدة
    en: Risala fi Usus al-Aqida
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 30834
  review:
    status: model-labelled
