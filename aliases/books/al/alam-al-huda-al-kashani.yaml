- id: nadd-al-idah
  name:
    ar: نضد الإيضاح
    en: Nadd al-Idah
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 11/264
      for:
        - author
      says:
        name: نقد الايضاح في تراجم الرجال
    - work: hadiyya
      at: 2/289
      for:
        - author
      says:
        name: نقد الايضاح في تراجم الرجال
  review:
    status: model-labelled
