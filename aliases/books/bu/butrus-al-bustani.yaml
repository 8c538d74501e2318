- id: muhit-al-muhit
  name:
    ar: محيط المحيط
    en: Muhit al-Muhit
    translit: Muḥīṭ al-Muḥīṭ
  genres:
    - dictionaries
  prominence: 3
  review:
    status: model-labelled
