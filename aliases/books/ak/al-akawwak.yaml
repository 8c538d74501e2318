- id: diwan-al-akawwak
  name:
    ar: ديوان العكوك
    en: Diwan al-Akawwak
    translit: Dīwān al-ʻAkawwak
  genres:
    - poetry
  prominence: 1
  ids:
    openiti: 0213IbnJabalaShacir.Diwan
  sources:
    - work: openiti
      at: 0213IbnJabalaShacir.Diwan
      for:
        - name
        - author
  review:
    status: model-labelled
