- id: ikhtisar-al-mustakhraja-abd-allah-ibn-futuh-al-bunti
  name:
    ar: اختصار المستخرجة لعبد الله بن فتوح البونتي
    en: Ikhtisar al-Mustakhraja li-Abd Allah ibn Futuh al-Bunti
  genres:
    - maliki-fiqh
  prominence: 1
  relations:
    abridgement-of:
      - al-utbiyya
  sources:
    - work: kahhala
      at: 6/101
      for:
        - name
        - author
    - work: hadiyya
      at: 1/452
      for:
        - name
        - author
  review:
    status: model-labelled
