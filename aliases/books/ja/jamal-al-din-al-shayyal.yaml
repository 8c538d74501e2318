- id: mujmal-tarikh-dimyat
  name:
    ar: مجمل تاريخ دمياط
    en: Mujmal Tarikh Dimyat
    translit: Mujmal tārīkh Dimyāṭ
  genres:
    - history
  prominence: 1
  ids:
    openiti: 1387JamalDinShayyal.MujmalTarikhDumyat
  sources:
    - work: openiti
      at: 1387JamalDinShayyal.MujmalTarikhDumyat
      for:
        - name
        - author
  review:
    status: model-labelled
