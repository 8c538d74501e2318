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
      publisher: إيران
      canonical: true
      reason: The largest of the rows.
    - shamela: 12528
      editor: خالد حيدر
      publisher: دار الفكر
  ids:
    openiti: 0641Sarifini.MuntakhabSiyaq
  review:
    status: model-labelled
