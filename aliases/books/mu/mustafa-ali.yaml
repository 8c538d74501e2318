- id: kunh-al-akhbar
  name:
    ar: كنه الأخبار
    en: Kunh al-Akhbar
  language: ota
  genres:
    - history
  prominence: 2
  aliases:
    english-gloss:
      - The Essence of History
  sources:
    - work: hadiyya
      at: 2/438
      for:
        - author
  review:
    status: model-labelled
