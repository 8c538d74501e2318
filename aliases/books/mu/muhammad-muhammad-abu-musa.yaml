- id: khasais-al-tarakib
  name:
    ar: خصائص التراكيب دراسة تحليلية لمسائل علم المعاني
    en: Khasa'is al-Tarakib
  genres:
    - rhetoric
  prominence: 2
  aliases:
    short-title:
      - خصائص التراكيب
  editions:
    - shamela: 3334
      publisher: مكتبة وهبة
  review:
    status: model-labelled
