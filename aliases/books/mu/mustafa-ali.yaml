- id: kunh-al-akhbar
  name:
    ar: كنه الأخبار
    en: Kunh al-Akhbar
  language: tr
  genres:
    - history
  prominence: 2
  aliases:
    english-gloss:
      - The Essence of History
  review:
    status: model-labelled
