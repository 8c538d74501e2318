- id: al-durr-al-naji-ala-matn-isaghuji
  name:
    ar: الدر الناجي على متن إيساغوجي
    en: al-Durr al-Naji ala Matn Isaghuji
  genres:
    - logic
  prominence: 1
  relations:
    commentary-on:
      - isaghuji
  sources:
    - work: kahhala
      at: 7/286
      for:
        - name
        - author
    - work: hadiyya
      at: 1/800
      for:
        - author
      says:
        name: الدر الناجي على ايساغوجي في المنطق
  review:
    status: model-labelled
