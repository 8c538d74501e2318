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
  review:
    status: model-labelled
