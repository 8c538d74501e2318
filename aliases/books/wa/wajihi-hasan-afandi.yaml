- id: tarikh-li-wajihi-hasan-afandi
  name:
    ar: تاريخ لوجيهي حسن أفندي
    en: Tarikh li-Wajihi Hasan Afandi
    translit: Tārīkh li-Wajīhī Ḥasan Afandī
  language: ota
  genres:
    - history
  prominence: 2
  sources:
    - work: tdv
      at: vecihi-hasan-efendi
      for:
        - name
        - author
  review:
    status: model-labelled
