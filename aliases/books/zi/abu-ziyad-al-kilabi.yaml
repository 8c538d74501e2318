- id: khalq-al-insan-abu-ziyad-al-kilabi
  name:
    ar: خلق الإنسان
    en: Khalq al-Insan
    translit: Khalq al-insān
  genres:
    - philology
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/535
      for:
        - name
        - author
    - work: idah
      at: 1/438
      for:
        - name
        - author
    - work: kahhala
      at: 13/238
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ibil-li-abi-ziyad-al-kilabi
  name:
    ar: الإبل لأبي زياد الكلابي
    en: al-Ibil li-Abi Ziyad al-Kilabi
    translit: al-Ibil li-Abī Ziyād al-Kilābī
  genres:
    - philology
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/535
      for:
        - name
        - author
    - work: idah
      at: 2/261
      for:
        - name
        - author
    - work: kahhala
      at: 13/238
      for:
        - name
        - author
  review:
    status: model-labelled
