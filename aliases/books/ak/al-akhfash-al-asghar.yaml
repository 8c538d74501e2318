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

- id: al-tathniya-wa-l-jam-al-akhfash-al-asghar
  name:
    ar: التثنية والجمع للأخفش الأصغر
    en: al-Tathniya wa-l-Jam li-l-Akhfash al-Asghar
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kahhala
      at: 7/104
      for:
        - name
        - author
    - work: hadiyya
      at: 1/676
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-anwa-al-akhfash-al-asghar
  name:
    ar: الأنواء للأخفش الأصغر
    en: al-Anwa li-l-Akhfash al-Asghar
  genres:
    - philology
  prominence: 1
  sources:
    - work: kahhala
      at: 7/104
      for:
        - name
        - author
    - work: hadiyya
      at: 1/676
      for:
        - name
        - author
    - work: idah
      at: 2/274
      for:
        - name
        - author
  review:
    status: model-labelled
