- id: iqd-al-durar-fi-akhbar-al-muntazar
  name:
    ar: عقد الدرر في أخبار المنتظر
    en: Iqd al-Durar fi Akhbar al-Muntazar
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 9799
      editor: مهيب بن صالح بن عبد الرحمن البوريني
      publisher: مكتبة المنار
      place: الزرقاء
      year: 1410/1989
  sources:
    - work: kahhala
      at: 13/343
      for:
        - author
  review:
    status: model-labelled
