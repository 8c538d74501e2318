- id: divan-i-aftab
  name:
    ar: ديوان آفتاب
    en: Divan-i Aftab
    translit: Dīvān-i Āftāb
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: fihrist
      at: work_664
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
