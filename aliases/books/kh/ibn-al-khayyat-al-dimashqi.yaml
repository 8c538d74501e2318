- id: diwan-ibn-al-khayyat-al-dimashqi
  name:
    ar: ديوان ابن الخياط الدمشقي
    en: Diwan Ibn al-Khayyat al-Dimashqi
    translit: Dīwān Ibn al-Khayyāṭ al-Dimashqī
  genres:
    - poetry
  prominence: 1
  ids:
    openiti: 0517IbnKhayyatShacir.Diwan
  sources:
    - work: openiti
      at: 0517IbnKhayyatShacir.Diwan
      for:
        - name
        - author
  review:
    status: model-labelled
