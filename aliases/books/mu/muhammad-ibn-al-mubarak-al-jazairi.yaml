- id: nadrat-al-bahar
  name:
    ar: نضرة البهار في محاورة الليل والنهار
    en: Nadrat al-Bahar
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 37633
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1421/2000
      volumes: 1
  ids:
    openiti: 1330IbnMuhammadJazairiDimashqi.NadratBahar
  sources:
    - work: idah
      at: 2/655
      for:
        - name
        - author
    - work: hadiyya
      at: 2/399
      for:
        - author
    - work: kahhala
      at: 11/263
      for:
        - author
  review:
    status: model-labelled
