- id: diwan-abi-bakr-kani
  name:
    ar: ديوان أبي بكر كاني
    en: Diwan Abi Bakr Kani
    translit: Dīwān Abī Bakr Kānī
  language: ota
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: kani
      for:
        - name
        - author
  review:
    status: model-labelled

- id: munshaat-li-abi-bakr-kani
  name:
    ar: منشآت لأبي بكر كاني
    en: Munsha'at li-Abi Bakr Kani
    translit: Munshaʼāt li-Abī Bakr Kānī
  language: ota
  genres:
    - literature
  prominence: 2
  sources:
    - work: tdv
      at: kani
      for:
        - name
        - author
  review:
    status: model-labelled
