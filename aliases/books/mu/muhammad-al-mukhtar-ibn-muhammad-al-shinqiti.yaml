- id: shuruq-anwar-al-minan
  name:
    ar: شروق أنوار المنن الكبرى الإلهية بكشف أسرار السنن الصغرى النسائية
    en: Shuruq Anwar al-Minan
  genres:
    - hadith-commentary
  prominence: 1
  aliases:
    popular-name:
      - شرح سنن النسائي للشنقيطي
  editions:
    - shamela: 18222
      publisher: مطابع الحميضي
      year: 1425
      volumes: 6
  relations:
    commentary-on:
      - sunan-al-nasai
  review:
    status: model-labelled
