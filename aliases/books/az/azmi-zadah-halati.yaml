- id: diwan-azmi-zadah-halati
  name:
    ar: ديوان عزمي زاده حالتي
    en: Diwan Azmi Zadah Halati
    translit: Dīwān ʻAzmī Zādah Ḥālatī
  language: ota
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: azmizade-mustafa-haleti
      for:
        - name
        - author
  review:
    status: model-labelled

- id: saqinamah-li-azmi-zadah-halati
  name:
    ar: ساقي نامه لعزمي زاده حالتي
    en: Saqinamah li-Azmi Zadah Halati
    translit: Sāqīnāmah li-ʻAzmī Zādah Ḥālatī
  language: ota
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: azmizade-mustafa-haleti
      for:
        - name
        - author
  review:
    status: model-labelled
