- id: kunh-al-akhbar
  name:
    ar: كنه الأخبار
    en: Kunh al-Akhbar
  language: tr
  genres:
    - history
  prominence: 2
  review:
    status: model-labelled
