- id: diwan-umara-ibn-aqil
  name:
    ar: ديوان عمارة بن عقيل
    en: Diwan Umara ibn Aqil
  genres:
    - poetry
  prominence: 1
  editions:
    - shamela: 149872
  ids:
    openiti: 0239CumaraIbnCaqil.Diwan
  review:
    status: model-labelled
