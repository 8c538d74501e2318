- id: al-shifa-fi-badi-al-iktifa
  name:
    ar: الشفاء في بديع الاكتفاء
    en: al-Shifa fi Badi al-Iktifa
  genres:
    - rhetoric
  prominence: 1
  editions:
    - shamela: 36073
      editor: محمود حسن أبو ناجي
  ids:
    openiti: 0859ShamsDinNawaji.ShifaFiBadicIktifa
  review:
    status: model-labelled

- id: halbat-al-kumayt
  name:
    ar: حلبة الكميت
    en: Halbat al-Kumayt
  genres:
    - literature
  prominence: 2
  review:
    status: model-labelled
