- id: farhad-wa-shirin-asaf-khan-al-qazwini
  name:
    ar: فرهاد وشيرين لآصف خان القزويني
    en: Farhad wa-Shirin li-Asaf Khan al-Qazwini
  language: fa
  genres:
    - poetry
  prominence: 1
  sources:
    - work: fihrist
      at: work_1408
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
