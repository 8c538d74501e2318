- id: diwan-thaqib-dadah
  name:
    ar: ديوان ثاقب دده
    en: Diwan Thaqib Dadah
    translit: Dīwān Thāqib Dadah
  language: ota
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: sakib-dede
      for:
        - name
        - author
  review:
    status: model-labelled

- id: safinah-i-nafisah-i-mawlaviyan
  name:
    ar: سفينه نفيسه مولويان
    en: Safinah-i Nafisah-i Mawlaviyan
    translit: Safīnah-i nafīsah-i Mawlaviyān
  language: ota
  genres:
    - biography
    - sufism
  prominence: 2
  sources:
    - work: tdv
      at: sakib-dede
      for:
        - name
        - author
  review:
    status: model-labelled
