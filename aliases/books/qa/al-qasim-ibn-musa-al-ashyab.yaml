- id: juz-al-qasim-ibn-musa-al-ashyab
  name:
    ar: جزء القاسم بن موسى الأشيب
    en: Juz al-Qasim ibn Musa al-Ashyab
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29702
  ids:
    openiti: 0302AbuMuhammadAshyabBaghdadi.Juz
  sources:
    - work: shamela
      at: "29702"
      for:
        - name
        - author
  review:
    status: model-labelled
