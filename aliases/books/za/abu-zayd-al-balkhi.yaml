- id: masalih-al-abdan-wa-al-anfus
  name:
    ar: مصالح الأبدان والأنفس
    en: Masalih al-Abdan wa-l-Anfus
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
  sources:
    - work: hadiyya
      at: 1/59
      for:
        - author
    - work: ibn-al-nadim
      at: "153"
      for:
        - name
        - author
  review:
    status: model-labelled
