- id: risala-fi-usus-al-aqida
  name:
    ar: رسالة في أسس العقيدة
    en: Risala fi Usus al-Aqida
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 30834
      publisher: وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد
      year: 1425
      volumes: 1
  review:
    status: model-labelled
