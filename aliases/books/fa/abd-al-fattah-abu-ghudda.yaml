- id: qimat-al-zaman
  name:
    ar: قيمة الزمن عند العلماء
    en: Qimat al-Zaman ind al-Ulama
    translit: Qīmat al-zaman ʻinda al-ʻulamāʼ
  genres:
    - piety
  prominence: 3
  aliases:
    short-title:
      - قيمة الزمن
    english-title:
      - The Value of Time
  translations:
    - language: tr
      title: Zamanın Kıymeti
  editions:
    - shamela: 96882
      publisher: مكتب المطبوعات الإسلامية
      place: حلب
  review:
    status: model-labelled

- id: safahat-min-sabr-al-ulama
  name:
    ar: صفحات من صبر العلماء
    en: Safahat min Sabr al-Ulama
  genres:
    - piety
    - biography
  prominence: 2
  aliases:
    english-gloss:
      - Pages on the Patience of the Scholars
  review:
    status: model-labelled

- id: lamahat-min-tarikh-al-sunna-wa-ulum-al-hadith
  name:
    ar: لمحات من تاريخ السنة وعلوم الحديث
    en: Lamahat min Tarikh al-Sunna wa-Ulum al-Hadith
    translit: Lamaḥāt min tārīkh al-sunnah wa-ʻulūm al-ḥadīth
  genres:
    - hadith-sciences
  prominence: 2
  sources:
    - work: tdv
      at: ebu-gudde-abdulfettah
      for:
        - name
        - author
  review:
    status: model-labelled
