- id: hilyah-i-khaqani
  name:
    ar: حليه خاقاني
    en: Hilyah-i Khaqani
    translit: Ḥilyah-i Khāqānī
  language: ota
  genres:
    - poetry
    - sira
  prominence: 2
  sources:
    - work: tdv
      at: hakani-mehmed-bey
      for:
        - name
        - author
  review:
    status: model-labelled

- id: diwan-khaqani-muhammad-bak
  name:
    ar: ديوان خاقاني محمد بك
    en: Diwan Khaqani Muhammad Bak
    translit: Dīwān Khāqānī Muḥammad Bak
  language: ota
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: hakani-mehmed-bey
      for:
        - name
        - author
  review:
    status: model-labelled
