- id: bashair-ahl-al-iman
  name:
    ar: بشائر أهل الإيمان بفتوحات آل عثمان
    en: Basha'ir Ahl al-Iman bi-Futuhat Al Uthman
    translit: Bashāʼir ahl al-īmān bi-futūḥāt Āl ʻUthmān
  genres:
    - history
  prominence: 2
  sources:
    - work: tdv
      at: huseyin-hoca
      for:
        - name
        - author
  review:
    status: model-labelled
