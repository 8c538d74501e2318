- id: rijal-sahih-muslim
  name:
    ar: رجال صحيح مسلم
    en: Rijal Sahih Muslim
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 5860
      editor: عبد الله الليثي
      publisher: دار المعرفة
      place: بيروت
      year: 1407
      volumes: 2
  relations:
    study-of:
      - sahih-muslim
  ids:
    openiti: 0428IbnManjuwayhIsbahani.RijalSahihMuslim
  sources:
    - work: kashf
      at: 1/88
      for:
        - author
    - work: hadiyya
      at: 1/74
      for:
        - author
  review:
    status: model-labelled
