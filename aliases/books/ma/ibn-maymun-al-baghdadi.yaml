- id: muntaha-al-talab
  name:
    ar: منتهى الطلب من أشعار العرب
    en: Muntaha al-Talab
  genres:
    - poetry
  prominence: 2
  aliases:
    short-title:
      - منتهى الطلب
  editions:
    - shamela: 732
  ids:
    openiti: 0597IbnMubarakBaghdadi.MuntahaTalab
  sources:
    - work: hadiyya
      at: 1/741
      for:
        - name
      says:
        author: علي بن ميمون الفاسي
  review:
    status: model-labelled
