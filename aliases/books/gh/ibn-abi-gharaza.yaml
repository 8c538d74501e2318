- id: musnad-abis-al-ghifari
  name:
    ar: مسند عابس الغفاري
    en: Musnad Abis al-Ghifari
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26449
      editor: غالب بن محمد أبو القاسم الحامضي
      publisher: دار الوطن
      place: الرياض
      year: 1419/1998
  ids:
    openiti: 0276IbnHazimGhifari.MusnadGhifari
  sources:
    - work: openiti
      at: 0276IbnHazimGhifari.MusnadGhifari
      for:
        - author
    - work: shamela
      at: "26449"
      for:
        - author
  review:
    status: model-labelled
