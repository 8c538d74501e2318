- id: mafatih-al-arzaq
  name:
    ar: مفاتيح الأرزاق
    en: Mafatih al-Arzaq
    translit: Mafātīḥ al-arzāq
  language: fa
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/571
      for:
        - name
        - author
    - work: kahhala
      at: 13/339
      for:
        - name
        - author
  review:
    status: model-labelled
