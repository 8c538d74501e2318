- id: sharh-al-tadhkira-li-al-birjandi
  name:
    ar: شرح التذكرة للبرجندي
    en: Sharh al-Tadhkira li-l-Birjandi
  genres:
    - exact-sciences
  prominence: 2
  relations:
    commentary-on:
      - al-tadhkira-fi-ilm-al-haya
  sources:
    - work: hadiyya
      at: 1/586
      for:
        - author
  review:
    status: model-labelled
