- id: al-mudhakkar-wa-al-muannath-abu-al-husayn-al-tustari-al-katib
  name:
    ar: المذكر والمؤنث
    en: al-Mudhakkar wa-l-Mu'annath
  genres:
    - dictionaries
  prominence: 1
  editions:
    - shamela: 99
  ids:
    openiti: 0361IbnIbrahimTustari.MudhakkarWaMuannath
  sources:
    - work: hadiyya
      at: 1/389
      for:
        - name
        - author
    - work: kahhala
      at: 4/218
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-maqsur-wa-al-mamdud-li-abi-al-husayn-al-tustari-al-katib
  name:
    ar: المقصور والممدود لأبي الحسين التستري الكاتب
    en: al-Maqsur wa-l-Mamdud li-Abi al-Husayn al-Tustari al-Katib
  genres:
    - philology
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/389
      for:
        - name
        - author
    - work: idah
      at: 2/335
      for:
        - name
        - author
    - work: kahhala
      at: 4/218
      for:
        - name
        - author
  review:
    status: model-labelled
