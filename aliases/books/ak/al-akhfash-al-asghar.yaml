- id: al-ikhtiyarayn-al-akhfash-al-asghar
  name:
    ar: الاختيارين المفضليات والأصمعيات
    en: al-Ikhtiyarayn
  genres:
    - poetry
    - literature
  prominence: 2
  aliases:
    short-title:
      - الاختيارين
  editions:
    - shamela: 136
      editor: فخر الدين قباوة
      publisher: دار الفكر المعاصر
      place: بيروت
      year: 1420/1999
  ids:
    openiti: 0315AkhfashAsghar.Ikhtiyarayn
  sources:
    - work: openiti
      at: 0315AkhfashAsghar.Ikhtiyarayn
      for:
        - author
  review:
    status: model-labelled
