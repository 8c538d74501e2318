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
  ids:
    openiti: 1120IbnMuhammadBurhanDinDimashqi.BayanWaTacrif
  review:
    status: model-labelled
