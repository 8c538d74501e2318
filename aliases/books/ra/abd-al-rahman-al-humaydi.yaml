- id: tamlih-al-badi
  name:
    ar: تمليح البديع بمديح الشفيع
    en: Tamlih al-Badi bi-Madih al-Shafi
    translit: Tamlīḥ al-badīʻ bi-madīḥ al-Shafīʻ
  genres:
    - poetry
    - rhetoric
  prominence: 1
  sources:
    - work: kashf
      at: 1/483
      for:
        - name
        - author
    - work: hadiyya
      at: 1/547
      for:
        - author
  review:
    status: model-labelled
