- id: al-jam-bayn-al-sahihayn-al-humaydi
  name:
    ar: الجمع بين الصحيحين
    en: al-Jam bayn al-Sahihayn
  genres:
    - hadith-collections
  prominence: 3
  editions:
    - shamela: 5567
  relations:
    selection-from:
      - sahih-al-bukhari
      - sahih-muslim
  review:
    status: model-labelled

- id: jadhwat-al-muqtabis
  name:
    ar: جذوة المقتبس في ذكر ولاة الأندلس
    en: Jadhwat al-Muqtabis
  genres:
    - biography
  prominence: 2
  aliases:
    short-title:
      - جذوة المقتبس
  editions:
    - shamela: 5742
  review:
    status: model-labelled
