- id: diwan-al-hadira
  name:
    ar: ديوان الحادرة
    en: Diwan al-Hadira
    translit: Dīwān al-Ḥādirah
  genres:
    - poetry
  prominence: 1
  sources:
    - work: openiti
      at: 0005Hadira.Diwan
      for:
        - name
        - author
  review:
    status: model-labelled
