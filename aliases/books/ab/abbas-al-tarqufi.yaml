- id: hadith-abbas-al-tarqufi
  name:
    ar: حديث عباس الترقفي
    en: Hadith Abbas al-Tarqufi
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 30432
  ids:
    openiti: 0267IbnCabdAllahTarqufi.Hadith
  sources:
    - work: shamela
      at: "30432"
      for:
        - name
        - author
  review:
    status: model-labelled
