- id: al-ikhtisar-fi-sharh-al-adhkar-li-l-nawawi
  name:
    ar: الاختصار في شرح الأذكار للنووي
    en: al-Ikhtisar fi Sharh al-Adhkar li-l-Nawawi
  genres:
    - piety
  prominence: 1
  relations:
    commentary-on:
      - al-adhkar-al-nawawi
  sources:
    - work: kahhala
      at: 13/4
      for:
        - name
        - author
    - work: hadiyya
      at: 2/471
      for:
        - name
        - author
  review:
    status: model-labelled
