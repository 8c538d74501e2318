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
  relations:
    study-of:
      - sahih-muslim
  ids:
    openiti: 0428IbnManjuwayhIsbahani.RijalSahihMuslim
  review:
    status: model-labelled
