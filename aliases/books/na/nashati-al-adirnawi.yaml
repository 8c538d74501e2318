- id: diwan-nashati-al-adirnawi
  name:
    ar: ديوان نشاطي الأدرنوي
    en: Diwan Nashati al-Adirnawi
    translit: Dīwān Nashāṭī al-Adirnawī
  language: ota
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: nesati
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hilyah-i-anbiya
  name:
    ar: حليه أنبيا
    en: Hilyah-i Anbiya
    translit: Ḥilyah-i anbiyā
  language: ota
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: nesati
      for:
        - name
        - author
  review:
    status: model-labelled
