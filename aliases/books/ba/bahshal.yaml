- id: tarikh-wasit
  name:
    ar: تاريخ واسط
    en: Tarikh Wasit
  genres:
    - biography
    - history
  prominence: 2
  editions:
    - shamela: 11766
      editor: كوركيس عواد
      publisher: عالم الكتب
      place: بيروت
      year: 1406
  ids:
    openiti: 0292Bahshal.TarikhWasit
  sources:
    - work: idah
      at: 1/218
      for:
        - name
        - author
    - work: hadiyya
      at: 1/206
      for:
        - name
        - author
    - work: kahhala
      at: 2/253
      for:
        - name
        - author
    - work: zirikli
      at: بحشل
      for:
        - name
        - author
  review:
    status: model-labelled
