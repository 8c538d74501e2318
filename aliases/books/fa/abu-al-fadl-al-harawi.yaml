- id: mushtabih-asami-al-muhaddithin
  name:
    ar: مشتبه أسامي المحدثين
    en: Mushtabih Asami al-Muhaddithin
  genres:
    - biography
  prominence: 1
  aliases:
    full-title:
      - المعجم في مشتبه أسامي المحدثين
  editions:
    - shamela: 5804
      editor: نظر محمد الفاريابي
      publisher: مكتبة الرشد
      place: الرياض
      year: 1411
  ids:
    openiti: 0405AbuFadlHarawi.MucjamFiMushtabah
  sources:
    - work: kahhala
      at: 6/240
      for:
        - author
  review:
    status: model-labelled
