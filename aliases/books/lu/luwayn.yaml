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
      editor: أبو عبد الرحمن مسعد بن عبد الحميد السعدني
      publisher: مكتبة أضواء السلف
      place: الرياض
      year: 1418/1997
  sources:
    - work: shamela
      at: "1459"
      for:
        - author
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
  sources:
    - work: shamela
      at: "29848"
      for:
        - name
        - author
  review:
    status: model-labelled
