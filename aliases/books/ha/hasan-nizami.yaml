- id: taj-al-maathir
  name:
    ar: تاج المآثر
    en: Taj al-Ma'athir
    translit: Tāj al-maʼāthir
  language: fa
  genres:
    - history
  prominence: 2
  sources:
    - work: fihrist
      at: work_8192
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
