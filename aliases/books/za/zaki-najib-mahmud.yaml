- id: tajdid-al-fikr-al-arabi
  name:
    ar: تجديد الفكر العربي
    en: Tajdid al-Fikr al-Arabi
  genres:
    - philosophy
  prominence: 2
  aliases:
    english-gloss:
      - The Renewal of Arab Thought
  review:
    status: model-labelled
