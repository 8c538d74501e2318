- id: al-waraqat-fima-yakhtalif-fihi-al-rijal-wa-al-nisa
  name:
    ar: الورقات فيما يختلف فيه الرجال والنساء
    en: al-Waraqat fima Yakhtalif fihi al-Rijal wa-l-Nisa
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 8989
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1424/2004
  review:
    status: model-labelled
