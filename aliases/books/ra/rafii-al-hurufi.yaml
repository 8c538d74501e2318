- id: bisharat-namah
  name:
    ar: بشارت نامه
    en: Bisharat Namah
    translit: Bishārat nāmah
  language: ota
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: refii
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ganj-namah-li-rafii-al-hurufi
  name:
    ar: گنج نامه لرفيعي الحروفي
    en: Ganj Namah li-Rafi'i al-Hurufi
    translit: Ganj nāmah li-Rafīʻī al-Ḥurūfī
  language: ota
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: refii
      for:
        - name
        - author
  review:
    status: model-labelled
