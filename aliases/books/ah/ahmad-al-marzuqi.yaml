- id: aqidat-al-awamm
  name:
    ar: عقيدة العوام
    en: Aqidat al-Awamm
    translit: ʻAqīdat al-ʻawāmm
  genres:
    - creed
  prominence: 3
  aliases:
    english-gloss:
      - The Creed of the Common People
  sources:
    - work: hadiyya
      at: 1/188
      for:
        - name
        - author
  review:
    status: model-labelled
