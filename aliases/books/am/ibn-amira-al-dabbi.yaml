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
  ids:
    openiti: 0599IbnYahyaDabbi.BughyatMultamis
  review:
    status: model-labelled
