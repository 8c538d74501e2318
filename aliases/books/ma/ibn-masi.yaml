- id: fawaid-ibn-masi
  name:
    ar: فوائد ابن ماسي
    en: Fawa'id Ibn Masi
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 13142
      editor: مسعد عبد الحميد محمد السعدني
      publisher: أضواء السلف
  ids:
    openiti: 0369IbnMasiBaghdadi.Fawaid
  review:
    status: model-labelled
