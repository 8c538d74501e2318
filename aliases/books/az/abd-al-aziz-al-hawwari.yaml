- id: al-lubab-fi-sharh-talkhis-amal-al-hisab
  name:
    ar: اللباب في شرح تلخيص أعمال الحساب
    en: al-Lubab fi Sharh Talkhis A'mal al-Hisab
  genres:
    - exact-sciences
  prominence: 1
  relations:
    commentary-on:
      - talkhis-amal-al-hisab
  sources:
    - work: kahhala
      at: 5/253
      for:
        - author
      says:
        name: كتاب الباب لشرح تلخيص ابن البناء في علم الحساب
    - work: hadiyya
      at: 1/582
      for:
        - author
      says:
        name: كتاب الباب لشرح تلخيص ابن البناء في علم الحساب
  review:
    status: model-labelled
