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
  ids:
    openiti: 0415IbnMuhammadMahamili.LubabFiFiqhShafici
  review:
    status: model-labelled
