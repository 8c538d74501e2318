- id: diwan-al-uskubi
  name:
    ar: ديوان الأسكوبي
    en: Diwan al-Uskubi
    translit: Dīwān al-Uskūbī
  language: ota
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: ishak-celebi-kiliccizade
      for:
        - name
        - author
  review:
    status: model-labelled
