- id: fi-al-falsafa-al-ula
  name:
    ar: في الفلسفة الأولى
    en: Fi al-Falsafa al-Ula
  genres:
    - philosophy
  prominence: 3
  aliases:
    popular-name:
      - رسالة في الفلسفة الأولى
    english-title:
      - On First Philosophy
  review:
    status: model-labelled

- id: rasail-al-kindi
  name:
    ar: رسائل الكندي الفلسفية
    en: Rasa'il al-Kindi al-Falsafiyya
  genres:
    - philosophy
  prominence: 3
  aliases:
    short-title:
      - رسائل الكندي
    english-title:
      - The Philosophical Works of al-Kindi
  review:
    status: model-labelled
