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

- id: nuzhat-al-basair-wa-al-absar
  name:
    ar: نزهة البصائر والأبصار
    en: Nuzhat al-Basa'ir wa-l-Absar
    translit: Nuzhat al-baṣāʼir wa-al-abṣār
  genres:
    - history
    - literature
  prominence: 2
  sources:
    - work: kahhala
      at: 7/140
      for:
        - name
        - author
    - work: tdv
      at: nubahi
      for:
        - name
        - author
  review:
    status: model-labelled
