- id: al-kafi-fi-al-fiqh
  name:
    ar: الكافي في الفقه
    en: al-Kafi fi al-Fiqh
  genres:
    - jafari-fiqh
  prominence: 2
  review:
    status: model-labelled

- id: taqrib-al-maarif
  name:
    ar: تقريب المعارف
    en: Taqrib al-Ma'arif
    translit: Taqrīb al-maʻārif
  genres:
    - creed
  prominence: 2
  ids:
    openiti: 0447AbuSalahHalabi.TaqribMacarif
  sources:
    - work: tdv
      at: ebus-salah-el-halebi
      for:
        - name
        - author
    - work: openiti
      at: 0447AbuSalahHalabi.TaqribMacarif
      for:
        - name
        - author
  review:
    status: model-labelled
