- id: manjaniq-al-sukhur-fi-al-radd-ala-ahl-al-fujur
  name:
    ar: منجنيق الصخور في الرد على أهل الفجور
    en: Manjaniq al-Sukhur fi al-Radd ala Ahl al-Fujur
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 1/300
      for:
        - name
        - author
    - work: hadiyya
      at: 1/154
      for:
        - name
        - author
    - work: idah
      at: 2/574
      for:
        - name
        - author
  review:
    status: model-labelled

- id: adhra-al-wasail-wa-hawdaj-al-rasail
  name:
    ar: عذراء الوسائل وهودج الرسائل
    en: Adhra al-Wasa'il wa-Hawdaj al-Rasa'il
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 1/300
      for:
        - name
        - author
  review:
    status: model-labelled
