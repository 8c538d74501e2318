- id: adab-al-muridin-li-ibn-khafif-al-shirazi
  name:
    ar: آداب المريدين لابن خفيف الشيرازي
    en: Adab al-Muridin li-Ibn Khafif al-Shirazi
    translit: Ādāb al-murīdīn li-Ibn Khafīf al-Shīrāzī
  genres:
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/49
      for:
        - name
        - author
    - work: idah
      at: 1/4
      for:
        - name
        - author
    - work: kahhala
      at: 9/266
      for:
        - name
        - author
  review:
    status: model-labelled
