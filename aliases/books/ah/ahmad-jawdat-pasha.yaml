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

- id: khulasat-al-bayan-fi-talif-al-quran
  name:
    ar: خلاصة البيان في تأليف القرآن
    en: Khulasat al-Bayan fi Ta'lif al-Qur'an
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 1/184
      for:
        - author
      says:
        name: خلاصة البيان في القرآن
  review:
    status: model-labelled
