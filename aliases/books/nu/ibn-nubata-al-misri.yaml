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
  sources:
    - work: kahhala
      at: 11/273
      for:
        - author
    - work: fihrist
      at: work_20786
      for:
        - name
        - author
  review:
    status: model-labelled
