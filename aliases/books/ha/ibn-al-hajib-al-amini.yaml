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
      year: 1998 CE
  ids:
    openiti: 0630IbnHajib.CawaliMalik
  sources:
    - work: openiti
      at: 0630IbnHajib.CawaliMalik
      for:
        - author
    - work: shamela
      at: "26370"
      for:
        - name
        - author
  review:
    status: model-labelled
