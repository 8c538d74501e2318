- id: thabat-abi-jafar-al-balawi
  name:
    ar: ثبت أبي جعفر البلوي
    en: Thabat Abi Ja'far al-Balawi
  genres:
    - bibliography
  prominence: 1
  aliases:
    full-title:
      - ثبت أبي جعفر أحمد بن علي البلوي الوادي آشي
  editions:
    - shamela: 10736
      editor: عبد الله العمراني
      publisher: دار الغرب الإسلامي
      place: بيروت
      year: 1403
      volumes: 1
  ids:
    openiti: 0938IbnCaliBalawi.Thabat
  sources:
    - work: shamela
      at: "10736"
      for:
        - author
  review:
    status: model-labelled
