- id: hadith-ibn-mulaib
  name:
    ar: حديث ابن ملاعب
    en: Hadith Ibn Mula'ib
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 30528
  ids:
    openiti: 0275IbnMulacibMukharrimi.Hadith
  sources:
    - work: shamela
      at: "30528"
      for:
        - name
        - author
  review:
    status: model-labelled
