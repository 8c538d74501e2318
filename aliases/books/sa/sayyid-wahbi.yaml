- id: diwan-sayyid-wahbi
  name:
    ar: ديوان سيد وهبي
    en: Diwan Sayyid Wahbi
    translit: Dīwān Sayyid Wahbī
  language: ota
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: seyyid-vehbi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: surnamah-li-sayyid-wahbi
  name:
    ar: سورنامه لسيد وهبي
    en: Surnamah li-Sayyid Wahbi
    translit: Sūrnāmah li-Sayyid Wahbī
  language: ota
  genres:
    - history
  prominence: 2
  sources:
    - work: tdv
      at: seyyid-vehbi
      for:
        - name
        - author
  review:
    status: model-labelled
