- id: al-iqtidab
  name:
    ar: الاقتضاب في شرح أدب الكتاب
    en: al-Iqtidab
  genres:
    - literature
    - philology
  prominence: 2
  aliases:
    short-title:
      - الاقتضاب
  editions:
    - shamela: 17681
  relations:
    commentary-on:
      - adab-al-katib
  review:
    status: model-labelled
