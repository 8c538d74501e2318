- id: al-diyarat-al-shabushti
  name:
    ar: الديارات
    en: al-Diyarat
  genres:
    - literature
    - geography
  prominence: 2
  aliases:
    english-title:
      - The Book of Monasteries
  editions:
    - shamela: 589
  ids:
    openiti: 0388Shabushti.Diyarat
  sources:
    - work: kahhala
      at: 7/202
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-yusr-bada-al-usr
  name:
    ar: اليسر بعد العسر
    en: al-Yusr Ba'da al-Usr
    translit: al-Yusr baʻda al-ʻusr
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/684
      for:
        - name
        - author
    - work: idah
      at: 2/351
      for:
        - name
        - author
    - work: kahhala
      at: 7/202
      for:
        - name
        - author
  review:
    status: model-labelled

- id: maratib-al-fuqaha
  name:
    ar: مراتب الفقهاء
    en: Maratib al-Fuqaha
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 7/202
      for:
        - name
        - author
    - work: hadiyya
      at: 1/684
      for:
        - name
        - author
    - work: idah
      at: 2/462
      for:
        - name
        - author
  review:
    status: model-labelled
