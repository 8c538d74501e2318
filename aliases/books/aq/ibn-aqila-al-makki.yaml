- id: al-ziyada-wa-al-ihsan
  name:
    ar: الزيادة والإحسان في علوم القرآن
    en: al-Ziyada wa-l-Ihsan
  genres:
    - quranic-sciences
  prominence: 2
  editions:
    - shamela: 150960
      publisher: جامعة الشارقة
      year: 1427
      volumes: 9
  ids:
    openiti: 1150IbnCaqila.Ziyada
  sources:
    - work: hadiyya
      at: 2/323
      for:
        - author
    - work: kahhala
      at: 8/264
      for:
        - author
  review:
    status: model-labelled

- id: al-fawaid-al-jalila-fi-musalsalat-ibn-aqila
  name:
    ar: الفوائد الجليلة في مسلسلات ابن عقيلة
    en: al-Fawa'id al-Jalila fi Musalsalat Ibn Aqila
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 10758
      editor: محمد رضا
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1421/2000
  ids:
    openiti: 1150IbnCaqila.FawaidJalila
  sources:
    - work: idah
      at: 2/204
      for:
        - author
    - work: hadiyya
      at: 2/323
      for:
        - author
    - work: kahhala
      at: 8/264
      for:
        - author
    - work: zirikli
      at: محمد عقيلة
      for:
        - author
  review:
    status: model-labelled
