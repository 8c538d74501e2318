- id: al-laali-al-farida
  name:
    ar: اللآلئ الفريدة
    en: al-La'ali al-Farida
    translit: al-Laʼāliʼ al-farīdah
  genres:
    - recitation
  prominence: 1
  relations:
    commentary-on:
      - al-shatibiyya
  sources:
    - work: hadiyya
      at: 2/126
      for:
        - author
    - work: kahhala
      at: 9/220
      for:
        - name
        - author
  review:
    status: model-labelled
