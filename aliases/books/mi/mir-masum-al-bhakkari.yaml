- id: tarikh-i-sind
  name:
    ar: تاريخ سند
    en: Tarikh-i Sind
    translit: Tārīkh-i Sind
  language: fa
  genres:
    - history
  prominence: 2
  sources:
    - work: fihrist
      at: work_7094
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
