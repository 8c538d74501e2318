- id: sifaratnamah-li-durri-ahmad-afandi
  name:
    ar: سفارتنامه لدري أحمد أفندي
    en: Sifaratnamah li-Durri Ahmad Afandi
    translit: Sifāratnāmah li-Durrī Aḥmad Afandī
  language: ota
  genres:
    - geography
  prominence: 2
  sources:
    - work: tdv
      at: durri-ahmed-efendi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: diwan-durri-ahmad-afandi
  name:
    ar: ديوان دري أحمد أفندي
    en: Diwan Durri Ahmad Afandi
    translit: Dīwān Durrī Aḥmad Afandī
  language: ota
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: durri-ahmed-efendi
      for:
        - name
        - author
  review:
    status: model-labelled
