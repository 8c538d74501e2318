- id: awali-malik-riwayat-umar-ibn-al-hajib
  name:
    ar: عوالي مالك رواية عمر بن الحاجب
    en: Awali Malik Riwayat Umar ibn al-Hajib
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26370
      editor: محمد الحاج الناصر
      publisher: دار الغرب الإسلامي
  ids:
    openiti: 0630IbnHajib.CawaliMalik
  review:
    status: model-labelled
