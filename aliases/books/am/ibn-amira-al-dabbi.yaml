- id: bughyat-al-multamis
  name:
    ar: بغية الملتمس في تاريخ رجال أهل الأندلس
    en: Bughyat al-Multamis
  genres:
    - biography
  prominence: 2
  aliases:
    short-title:
      - بغية الملتمس
  editions:
    - shamela: 728
      publisher: دار الكاتب العربي
      place: القاهرة
      year: 1967 CE
  ids:
    openiti: 0599IbnYahyaDabbi.BughyatMultamis
  sources:
    - work: kahhala
      at: 2/200
      for:
        - name
        - author
  review:
    status: model-labelled
