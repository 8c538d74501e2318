- id: radd-al-adhhan
  name:
    ar: رد الأذهان إلى معاني القرآن
    en: Radd al-Adhhan
  genres:
    - tafsir
  prominence: 2
  review:
    status: model-labelled
