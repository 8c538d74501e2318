- id: diwan-al-kirmiyani
  name:
    ar: ديوان الكرمياني
    en: Diwan al-Kirmiyani
    translit: Dīwān al-Kirmiyānī
  language: ota
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: seyhi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: khusraw-wa-shirin-li-al-kirmiyani
  name:
    ar: خسرو وشيرين للكرمياني
    en: Khusraw wa-Shirin li-l-Kirmiyani
    translit: Khusraw wa-Shīrīn lil-Kirmiyānī
  language: ota
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: seyhi
      for:
        - name
        - author
  review:
    status: model-labelled
