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
  ids:
    openiti: 0447IbnAyyubRazi.CawaliMalik
  review:
    status: model-labelled
