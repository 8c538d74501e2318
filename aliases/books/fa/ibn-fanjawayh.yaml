- id: majlis-min-amali-ibn-fanjawayh
  name:
    ar: مجلس من أمالي ابن فنجويه في فضل رمضان
    en: Majlis min Amali Ibn Fanjawayh
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 3548
      editor: أبو محمد الألفي
  ids:
    openiti: 0414IbnMuhammadDinawari.Amali
  sources:
    - work: shamela
      at: "3548"
      for:
        - author
  review:
    status: model-labelled
