- id: diwan-riyadi-muhammad-afandi
  name:
    ar: ديوان رياضي محمد أفندي
    en: Diwan Riyadi Muhammad Afandi
    translit: Dīwān Riyāḍī Muḥammad Afandī
  language: ota
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: riyazi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: saqinamah-li-riyadi-muhammad-afandi
  name:
    ar: ساقي نامه لرياضي محمد أفندي
    en: Saqinamah li-Riyadi Muhammad Afandi
    translit: Sāqīnāmah li-Riyāḍī Muḥammad Afandī
  language: ota
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: riyazi
      for:
        - name
        - author
  review:
    status: model-labelled
