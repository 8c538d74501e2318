- id: diwan-abi-al-shamaqmaq
  name:
    ar: ديوان أبي الشمقمق
    en: Diwan Abi al-Shamaqmaq
    translit: Dīwān Abī al-Shamaqmaq
  genres:
    - poetry
  prominence: 1
  sources:
    - work: openiti
      at: 0180AbuShamaqmaq.Diwan
      for:
        - name
        - author
  review:
    status: model-labelled
