- id: diwan-ibn-al-qaysarani-al-shair
  name:
    ar: ديوان ابن القيسراني الشاعر
    en: Diwan Ibn al-Qaysarani al-Sha'ir
    translit: Dīwān Ibn al-Qaysarānī al-Shāʻir
  genres:
    - poetry
  prominence: 1
  ids:
    openiti: 0548IbnQaysaraniShacir.Diwan
  sources:
    - work: openiti
      at: 0548IbnQaysaraniShacir.Diwan
      for:
        - name
        - author
  review:
    status: model-labelled
