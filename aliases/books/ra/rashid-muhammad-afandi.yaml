- id: tarikh-i-rashid
  name:
    ar: تاريخ راشد
    en: Tarikh-i Rashid
    translit: Tārīkh-i Rāshid
  language: ota
  genres:
    - history
  prominence: 2
  sources:
    - work: fihrist
      at: work_9464
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
