- id: bahjat-al-nazirin
  name:
    ar: بهجة الناظرين إلى تراجم المتأخرين من الشافعية البارعين
    en: Bahjat al-Nazirin
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 20578
      editor: أبو يحيى عبد الله الكندري
      publisher: دار ابن حزم
      place: بيروت
      year: 1421/2000
  ids:
    openiti: 0864RadiDinGhazzi.BahjatNazirin
  sources:
    - work: kahhala
      at: 8/279
      for:
        - name
        - author
  review:
    status: model-labelled
