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
      publisher: مكتبة دار النصيحة
      year: 1428/2007
  ids:
    openiti: 0410IbnCumarDimashqi.Fawaid
  sources:
    - work: shamela
      at: "4003"
      for:
        - name
        - author
  review:
    status: model-labelled
