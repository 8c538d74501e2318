- id: mirat-al-khayal
  name:
    ar: مرآت الخيال
    en: Mir'at al-Khayal
    translit: Mirʼāt al-khayāl
  language: fa
  genres:
    - biography
  prominence: 2
  sources:
    - work: fihrist
      at: work_6491
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
