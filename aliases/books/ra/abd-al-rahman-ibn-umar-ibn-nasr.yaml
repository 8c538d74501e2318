- id: fawaid-ibn-nasr
  name:
    ar: فوائد ابن نصر
    en: Fawa'id Ibn Nasr
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 4003
      editor: أبو عبد الله حمزة الجزائري
  ids:
    openiti: 0410IbnCumarDimashqi.Fawaid
  review:
    status: model-labelled
