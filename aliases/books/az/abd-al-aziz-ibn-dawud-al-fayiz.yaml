- id: al-ahkam-al-mulimma-ala-al-durus-al-muhimma
  name:
    ar: الأحكام الملمة على الدروس المهمة لعامة الأمة
    en: al-Ahkam al-Mulimma ala al-Durus al-Muhimma
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 10448
      publisher: وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد
      year: 1423
  relations:
    commentary-on:
      - al-durus-al-muhimma
  review:
    status: model-labelled
