- id: khizanat-al-muftin
  name:
    ar: خزانة المفتين
    en: Khizanat al-Muftin
  genres:
    - hanafi-fiqh
  prominence: 2
  editions:
    - shamela: 637
      editor: فهد بن عبد الله بن عبد الله القحطاني
  sources:
    - work: kahhala
      at: 4/52
      for:
        - name
        - author
  review:
    status: model-labelled
