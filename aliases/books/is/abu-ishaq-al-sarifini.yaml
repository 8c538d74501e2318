- id: al-muntakhab-min-kitab-al-siyaq
  name:
    ar: المنتخب من كتاب السياق لتاريخ نيسابور
    en: al-Muntakhab min Kitab al-Siyaq
  genres:
    - biography
  prominence: 2
  aliases:
    short-title:
      - المنتخب من السياق
  editions:
    - shamela: 1079
      editor: محمد كاظم المحمودي
      publisher: مؤسسة النشر الإسلامي
      place: قم
      year: 1403
      canonical: true
      reason: The largest of the rows.
    - shamela: 12528
      editor: خالد حيدر
      publisher: دار الفكر
      place: بيروت
      year: 1414/1993
  ids:
    openiti: 0641Sarifini.MuntakhabSiyaq
  sources:
    - work: openiti
      at: 0641Sarifini.MuntakhabSiyaq
      for:
        - author
  review:
    status: model-labelled
