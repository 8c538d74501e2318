- id: al-intikhab-fi-sharh-adab-al-kuttab
  name:
    ar: الانتخاب في شرح أدب الكتاب
    en: al-Intikhab fi Sharh Adab al-Kuttab
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 1529
  relations:
    commentary-on:
      - adab-al-katib
  review:
    status: model-labelled
