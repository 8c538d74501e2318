- id: diwan-hamd-allah-hamdi
  name:
    ar: ديوان حمد الله حمدي
    en: Diwan Hamd Allah Hamdi
    translit: Dīwān Ḥamd Allāh Ḥamdī
  language: ota
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: hamdullah-hamdi
      for:
        - name
        - author
  review:
    status: model-labelled
