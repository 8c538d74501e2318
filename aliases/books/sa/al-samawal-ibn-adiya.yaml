- id: diwan-al-samawal-ibn-adiya
  name:
    ar: ديوان السموأل بن عادياء
    en: Diwan al-Samaw'al ibn Adiya
    translit: Dīwān al-Samawʼal ibn ʻĀdiyāʼ
  genres:
    - poetry
  prominence: 1
  sources:
    - work: openiti
      at: 0001SamawalIbnCadiya.Diwan
      for:
        - name
        - author
  review:
    status: model-labelled
