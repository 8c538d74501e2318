- id: al-alawiyya-fi-nazm-al-ajurrumiyya
  name:
    ar: العلوية في نظم الآجرومية
    en: al-Alawiyya fi Nazm al-Ajurrumiyya
  genres:
    - grammar
  prominence: 1
  relations:
    versification-of:
      - al-ajurrumiyya
  sources:
    - work: kahhala
      at: 7/63
      for:
        - name
        - author
    - work: hadiyya
      at: 1/741
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tuhfa-al-bahiyya-fi-sharh-nazm-al-ajurrumiyya
  name:
    ar: التحفة البهية في شرح نظم الآجرومية
    en: al-Tuhfa al-Bahiyya fi Sharh Nazm al-Ajurrumiyya
  genres:
    - grammar
  prominence: 1
  relations:
    commentary-on:
      - al-alawiyya-fi-nazm-al-ajurrumiyya
  sources:
    - work: kahhala
      at: 7/63
      for:
        - name
        - author
    - work: hadiyya
      at: 1/741
      for:
        - name
        - author
  review:
    status: model-labelled
