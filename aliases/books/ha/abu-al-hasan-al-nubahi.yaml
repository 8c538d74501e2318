- id: al-marqaba-al-ulya
  name:
    ar: المرقبة العليا فيمن يستحق القضاء والفتيا
    en: al-Marqaba al-Ulya
  genres:
    - biography
  prominence: 2
  aliases:
    popular-name:
      - تاريخ قضاة الأندلس
  editions:
    - shamela: 4363
      publisher: دار الآفاق الجديدة
      place: بيروت
      year: 1403/1983
  ids:
    openiti: 0793AbuHasanMalaqi.TarikhQudat
  sources:
    - work: kahhala
      at: 6/43
      for:
        - name
        - author
  review:
    status: model-labelled
