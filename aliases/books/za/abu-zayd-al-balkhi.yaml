- id: masalih-al-abdan-wa-al-anfus
  name:
    ar: مصالح الأبدان والأنفس
    en: Masalih al-Abdan wa-al-Anfus
  genres:
    - medicine
  prominence: 2
  aliases:
    english-title:
      - Sustenance of the Soul
    english-gloss:
      - Sustenance for Bodies and Souls
  translations:
    - language: tr
      title: Beden ve Ruh Sağlığı
  review:
    status: model-labelled
