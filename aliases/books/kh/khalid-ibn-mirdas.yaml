- id: hadith-khalid-ibn-mirdas-al-sarraj
  name:
    ar: حديث خالد بن مرداس السراج
    en: Hadith Khalid ibn Mirdas al-Sarraj
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29705
  ids:
    openiti: 0231IbnMirdasSarraj.Hadith
  sources:
    - work: shamela
      at: "29705"
      for:
        - name
        - author
  review:
    status: model-labelled
