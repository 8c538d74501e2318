- id: tajdid-al-fikr-al-arabi
  name:
    ar: تجديد الفكر العربي
    en: Tajdid al-Fikr al-Arabi
  genres:
    - philosophy
  prominence: 2
  review:
    status: model-labelled
