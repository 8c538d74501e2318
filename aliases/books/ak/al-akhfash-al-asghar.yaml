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
  ids:
    openiti: 0315AkhfashAsghar.Ikhtiyarayn
  review:
    status: model-labelled
