- id: sifat-shukr-al-munim
  name:
    ar: صفة شكر المنعم
    en: Sifat Shukr al-Mun'im
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 10/307
      for:
        - name
        - author
    - work: hadiyya
      at: 2/42
      for:
        - name
        - author
    - work: idah
      at: 2/308
      for:
        - name
        - author
  review:
    status: model-labelled
