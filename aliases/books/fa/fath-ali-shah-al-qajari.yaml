- id: divan-i-khaqan
  name:
    ar: ديوان خاقان
    en: Divan-i Khaqan
    translit: Dīvān-i Khāqān
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: fihrist
      at: work_940
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
