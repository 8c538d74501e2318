- id: al-jami-al-kafi
  name:
    ar: الجامع الكافي في فقه الزيدية
    en: al-Jami al-Kafi
  genres:
    - zaydi-fiqh
  prominence: 2
  review:
    status: model-labelled
