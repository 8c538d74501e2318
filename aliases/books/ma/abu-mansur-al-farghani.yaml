- id: sirat-kafur-al-ikhshidi
  name:
    ar: سيرة كافور الإخشيدي
    en: Sirat Kafur al-Ikhshidi
    translit: Sīrat Kāfūr al-Ikhshīdī
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/69
      for:
        - name
        - author
    - work: kahhala
      at: 1/284
      for:
        - name
        - author
  review:
    status: model-labelled
