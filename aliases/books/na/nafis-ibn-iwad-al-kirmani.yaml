- id: sharh-al-asbab-wa-al-alamat
  name:
    ar: شرح الأسباب والعلامات
    en: Sharh al-Asbab wa-l-Alamat
  genres:
    - medicine
  prominence: 2
  relations:
    commentary-on:
      - al-asbab-wa-al-alamat
  sources:
    - work: hadiyya
      at: 2/498
      for:
        - author
    - work: kahhala
      at: 13/114
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-mujaz-al-qanun-li-nafis-ibn-iwad-al-kirmani
  name:
    ar: شرح موجز القانون لنفيس بن عوض الكرماني
    en: Sharh Mujaz al-Qanun li-Nafis ibn Iwad al-Kirmani
  genres:
    - medicine
  prominence: 2
  relations:
    commentary-on:
      - al-mujaz-fi-al-tibb
  sources:
    - work: hadiyya
      at: 2/498
      for:
        - name
        - author
    - work: kahhala
      at: 13/114
      for:
        - name
        - author
    - work: fihrist
      at: work_21150
      for:
        - name
        - author
  review:
    status: model-labelled
