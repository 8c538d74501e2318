- id: al-iktifa-al-kalai
  name:
    ar: الاكتفا بما تضمنه من مغازي رسول الله والثلاثة الخلفا
    en: al-Iktifa
  genres:
    - sira
  prominence: 2
  aliases:
    short-title:
      - الاكتفاء
  editions:
    - shamela: 9770
      editor: محمد عبد القادر عطا
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1420
      volumes: 2
  ids:
    openiti: 0634AbuRabicHimyari.Iktifa
  sources:
    - work: kashf
      at: 1/141
      for:
        - author
    - work: kahhala
      at: 4/277
      for:
        - author
  review:
    status: model-labelled

- id: al-musalsalat-min-al-ahadith-wa-al-athar
  name:
    ar: المسلسلات من الأحاديث والآثار
    en: al-Musalsalat min al-Ahadith wa-l-Athar
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 30665
  ids:
    openiti: 0634AbuRabicHimyari.Musalsalat
  sources:
    - work: openiti
      at: 0634AbuRabicHimyari.Musalsalat
      for:
        - author
    - work: shamela
      at: "30665"
      for:
        - name
        - author
  review:
    status: model-labelled
