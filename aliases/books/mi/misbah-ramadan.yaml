- id: al-muwashshahat-al-misbahiyya
  name:
    ar: الموشحات المصباحية
    en: al-Muwashshahat al-Misbahiyya
  genres:
    - poetry
  prominence: 1
  sources:
    - work: kahhala
      at: 12/22
      for:
        - name
        - author
  review:
    status: model-labelled
