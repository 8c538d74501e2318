- id: juz-luwayn
  name:
    ar: جزء لوين
    en: Juz Luwayn
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  aliases:
    full-title:
      - جزء فيه حديث المصيصي لوين
  editions:
    - shamela: 1459
      publisher: أضواء السلف
  review:
    status: model-labelled

- id: hadith-luwayn-al-missisi
  name:
    ar: حديث لوين المصيصي
    en: Hadith Luwayn al-Missisi
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29848
  review:
    status: model-labelled
