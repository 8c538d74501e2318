- id: awali-malik-riwayat-sulaym-al-razi
  name:
    ar: عوالي مالك رواية سليم الرازي
    en: Awali Malik Riwayat Sulaym al-Razi
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26655
      editor: محمد الحاج الناصر
      publisher: دار الغرب الإسلامي
      year: 1998 CE
  ids:
    openiti: 0447IbnAyyubRazi.CawaliMalik
  sources:
    - work: openiti
      at: 0447IbnAyyubRazi.CawaliMalik
      for:
        - author
    - work: shamela
      at: "26655"
      for:
        - name
        - author
  review:
    status: model-labelled
