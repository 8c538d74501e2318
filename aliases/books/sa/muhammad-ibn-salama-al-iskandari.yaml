- id: fayd-al-bari-fi-sharh-al-hizb-al-azam
  name:
    ar: فيض الباري في شرح الحزب الأعظم
    en: Fayd al-Bari fi Sharh al-Hizb al-A'zam
    translit: Fayḍ al-Bārī fī sharḥ al-Ḥizb al-aʻẓam
  genres:
    - piety
  prominence: 1
  relations:
    commentary-on:
      - al-hizb-al-azam
  sources:
    - work: hadiyya
      at: 2/322
      for:
        - name
        - author
    - work: kahhala
      at: 10/42
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bushra-al-ummal-fi-thawab-al-amal
  name:
    ar: بشرى العمال في ثواب الأعمال
    en: Bushra al-Ummal fi Thawab al-A'mal
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 10/42
      for:
        - name
        - author
    - work: hadiyya
      at: 2/322
      for:
        - name
        - author
    - work: idah
      at: 1/184
      for:
        - name
        - author
  review:
    status: model-labelled
