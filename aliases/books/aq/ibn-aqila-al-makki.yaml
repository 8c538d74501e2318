- id: al-ziyada-wa-al-ihsan
  name:
    ar: الزيادة والإحسان في علوم القرآن
    en: al-Ziyada wa-l-Ihsan
  genres:
    - quranic-sciences
  prominence: 2
  editions:
    - shamela: 150960
  ids:
    openiti: 1150IbnCaqila.Ziyada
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
  ids:
    openiti: 1150IbnCaqila.FawaidJalila
  review:
    status: model-labelled
