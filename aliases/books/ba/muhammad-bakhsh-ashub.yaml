- id: tarikh-i-shahadat-i-farrukh-siyar
  name:
    ar: تاريخ شهادت فرخ سير
    en: Tarikh-i Shahadat-i Farrukh Siyar
    translit: Tārīkh-i shahādat-i Farrukh Siyar
  language: fa
  genres:
    - history
  prominence: 1
  sources:
    - work: fihrist
      at: work_10997
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
