- id: al-bayan-wa-al-tarif
  name:
    ar: البيان والتعريف في أسباب ورود الحديث الشريف
    en: al-Bayan wa-l-Ta'rif
  genres:
    - hadith-commentary
  prominence: 2
  editions:
    - shamela: 6000
      editor: سيف الدين الكاتب
      publisher: دار الكتاب العربي
      place: بيروت
  ids:
    openiti: 1120IbnMuhammadBurhanDinDimashqi.BayanWaTacrif
  sources:
    - work: idah
      at: 1/207
      for:
        - author
    - work: hadiyya
      at: 1/37
      for:
        - author
  review:
    status: model-labelled
