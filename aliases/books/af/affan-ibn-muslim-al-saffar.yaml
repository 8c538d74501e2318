- id: ahadith-affan-ibn-muslim
  name:
    ar: أحاديث عفان بن مسلم
    en: Ahadith Affan ibn Muslim
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 30305
      editor: حمزة أحمد الزين
      publisher: دار الحديث
      place: القاهرة
      year: 1424/2004
  ids:
    openiti: 0219IbnMuslimBasri.Ahadith
  sources:
    - work: shamela
      at: "30305"
      for:
        - name
        - author
  review:
    status: model-labelled
