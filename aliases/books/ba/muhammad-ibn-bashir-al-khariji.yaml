- id: diwan-al-khariji
  name:
    ar: ديوان الخارجي
    en: Diwan al-Khariji
    translit: Dīwān al-Khārijī
  genres:
    - poetry
  prominence: 1
  sources:
    - work: openiti
      at: 0130IbnBashirKhariji.Diwan
      for:
        - name
        - author
  review:
    status: model-labelled
