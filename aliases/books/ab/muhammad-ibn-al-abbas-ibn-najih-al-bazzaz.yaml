- id: hadith-shuba
  name:
    ar: حديث شعبة
    en: Hadith Shu'ba
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 21638
  ids:
    openiti: 0345IbnCabbasBazzaz.HadithShucba
  sources:
    - work: openiti
      at: 0345IbnCabbasBazzaz.HadithShucba
      for:
        - author
    - work: shamela
      at: "21638"
      for:
        - name
        - author
  review:
    status: model-labelled
