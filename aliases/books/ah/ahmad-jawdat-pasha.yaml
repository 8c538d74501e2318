- id: tarikh-jawdat
  name:
    ar: تاريخ جودت
    en: Tarikh Jawdat
  language: ota
  genres:
    - history
  prominence: 2
  review:
    status: model-labelled

- id: qisas-i-anbiya-wa-tawarikh-i-khulafa
  name:
    ar: قصص أنبيا وتواريخ خلفا
    en: Qisas-i Anbiya wa-Tawarikh-i Khulafa
  language: ota
  genres:
    - history
  prominence: 2
  review:
    status: model-labelled
