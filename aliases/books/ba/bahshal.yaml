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
  ids:
    openiti: 0292Bahshal.TarikhWasit
  review:
    status: model-labelled
