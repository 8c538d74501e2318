- id: diwan-ghani-zadah-nadiri
  name:
    ar: ديوان غني زاده نادري
    en: Diwan Ghani Zadah Nadiri
    translit: Dīwān Ghanī Zādah Nādirī
  language: ota
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: ganizade-mehmed-nadiri
      for:
        - name
        - author
  review:
    status: model-labelled

- id: shahnamah-li-ghani-zadah-nadiri
  name:
    ar: شهنامه لغني زاده نادري
    en: Shahnamah li-Ghani Zadah Nadiri
    translit: Shahnāmah li-Ghanī Zādah Nādirī
  language: ota
  genres:
    - poetry
    - history
  prominence: 2
  sources:
    - work: tdv
      at: ganizade-mehmed-nadiri
      for:
        - name
        - author
  review:
    status: model-labelled
