- id: al-lubab-al-mahamili
  name:
    ar: اللباب في الفقه الشافعي
    en: al-Lubab fi al-Fiqh al-Shafi'i
  genres:
    - shafii-fiqh
  prominence: 2
  editions:
    - shamela: 8534
      editor: عبد الكريم بن صنيتان العمري
      publisher: دار البخاري
      place: المدينة المنورة
      year: 1416
  ids:
    openiti: 0415IbnMuhammadMahamili.LubabFiFiqhShafici
  sources:
    - work: hadiyya
      at: 1/72
      for:
        - author
    - work: zirikli
      at: ابن المحاملي
      for:
        - author
  review:
    status: model-labelled
