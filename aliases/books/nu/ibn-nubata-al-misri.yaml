- id: diwan-ibn-nubata-al-misri
  name:
    ar: ديوان ابن نباتة المصري
    en: Diwan Ibn Nubata al-Misri
  genres:
    - poetry
  prominence: 2
  editions:
    - shamela: 148538
  ids:
    openiti: 0768IbnNubataShacir.Diwan
  review:
    status: model-labelled
