- id: tuhfat-al-rushdi-fi-sharh-isaghuji
  name:
    ar: تحفة الرشدي في شرح إيساغوجي
    en: Tuhfat al-Rushdi fi Sharh Isaghuji
    translit: Tuḥfat al-Rushdī fī sharḥ Īsāghūjī
  genres:
    - logic
  prominence: 1
  relations:
    commentary-on:
      - isaghuji
  sources:
    - work: idah
      at: 1/249
      for:
        - author
    - work: kahhala
      at: 1/222
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-asas-fi-sharh-al-bina
  name:
    ar: الأساس في شرح البناء
    en: al-Asas fi Sharh al-Bina
  genres:
    - grammar
  prominence: 1
  relations:
    commentary-on:
      - bina-al-afal
  sources:
    - work: kahhala
      at: 1/222
      for:
        - name
        - author
    - work: hadiyya
      at: 1/186
      for:
        - name
        - author
  review:
    status: model-labelled
