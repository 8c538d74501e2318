- id: mirat-i-sikandari
  name:
    ar: مرآت سكندري
    en: Mir'at-i Sikandari
    translit: Mirʼāt-i Sikandarī
  language: fa
  genres:
    - history
  prominence: 2
  sources:
    - work: fihrist
      at: work_3838
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
