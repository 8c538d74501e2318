- id: tadhkirah-i-nasrabadi
  name:
    ar: تذكره نصرآبادي
    en: Tadhkirah-i Nasrabadi
    translit: Tadhkirah-i Naṣrābādī
  language: fa
  genres:
    - biography
  prominence: 2
  sources:
    - work: tdv
      at: nasrabadi-muhammed-tahir
      for:
        - name
        - author
  review:
    status: model-labelled
