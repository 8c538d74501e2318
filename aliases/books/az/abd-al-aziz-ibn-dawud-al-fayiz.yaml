- id: al-ahkam-al-mulimma-ala-al-durus-al-muhimma
  name:
    ar: الأحكام الملمة على الدروس المهمة لعامة الأمة
    en: al-Ahkam al-Mulimma ala al-Durus al-Muhimma
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 10448
  relations:
    commentary-on:
      - al-durus-al-muhimma
  review:
    status: model-labelled
