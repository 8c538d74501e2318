- id: tarikh-i-shir-shah
  name:
    ar: تاريخ شيرشاه
    en: Tarikh-i Shir Shah
    translit: Tārīkh-i Shīr Shāh
  language: fa
  genres:
    - history
  prominence: 2
  sources:
    - work: fihrist
      at: work_4593
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
