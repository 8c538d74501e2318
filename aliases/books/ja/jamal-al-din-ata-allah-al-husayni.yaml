- id: rawdat-al-ahbab
  name:
    ar: روضة الأحباب
    en: Rawdat al-Ahbab
  language: fa
  genres:
    - sira
  prominence: 2
  review:
    status: model-labelled
