- id: al-junna-fi-mukhtasar-sharh-al-sunna
  name:
    ar: الجنة في مختصر شرح السنة
    en: al-Junna fi Mukhtasar Sharh al-Sunna
  genres:
    - hadith-collections
  prominence: 1
  relations:
    abridgement-of:
      - sharh-al-sunna-al-baghawi
  sources:
    - work: kahhala
      at: 1/79
      for:
        - name
        - author
    - work: hadiyya
      at: 1/13
      for:
        - author
      says:
        name: الجنة في مختصر السنة للبغوي
  review:
    status: model-labelled
