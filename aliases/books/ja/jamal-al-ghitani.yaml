- id: al-zayni-barakat
  name:
    ar: الزيني بركات
    en: al-Zayni Barakat
  genres:
    - literature
  prominence: 2
  review:
    status: model-labelled
