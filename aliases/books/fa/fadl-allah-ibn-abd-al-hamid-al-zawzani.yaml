- id: al-kifaya-ala-al-kafiya
  name:
    ar: الكفاية على الكافية
    en: al-Kifaya ala al-Kafiya
    translit: al-Kifāyah ʻalá al-Kāfiyah
  genres:
    - grammar
  prominence: 1
  relations:
    commentary-on:
      - al-kafiya-ibn-al-hajib
  sources:
    - work: hadiyya
      at: 1/821
      for:
        - name
        - author
    - work: kahhala
      at: 8/74
      for:
        - author
      says:
        name: كفاية الكافية
  review:
    status: model-labelled
