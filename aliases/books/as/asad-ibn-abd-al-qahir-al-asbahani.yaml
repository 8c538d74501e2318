- id: rashh-al-wala-fi-sharh-al-dua
  name:
    ar: رشح الولاء في شرح الدعاء
    en: Rashh al-Wala fi Sharh al-Du'a
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 2/247
      for:
        - author
    - work: hadiyya
      at: 1/205
      for:
        - author
    - work: idah
      at: 1/573
      for:
        - author
  review:
    status: model-labelled
