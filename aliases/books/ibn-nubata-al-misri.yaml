- id: diwan-ibn-nubata-al-misri
  name:
    ar: ديوان ابن نباتة المصري
    en: Diwan Ibn Nubata al-Misri
  genres:
    - poetry
  prominence: 2
  editions:
    - shamela: 148538
  review:
    status: model-labelled
