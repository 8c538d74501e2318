- id: al-amwal-abu-ubayd
  name:
    ar: الأموال
    en: al-Amwal
  genres:
    - governance
    - fiqh-topics
  prominence: 3
  aliases:
    english-title:
      - The Book of Revenue
  editions:
    - shamela: 12999
  review:
    status: model-labelled

- id: gharib-al-hadith-abu-ubayd
  name:
    ar: غريب الحديث
    en: Gharib al-Hadith
  genres:
    - dictionaries
    - hadith-commentary
  prominence: 3
  editions:
    - shamela: 1309
      publisher: الهندية
      canonical: true
      reason: The Hyderabad printing, whose volume and page numbers are usually cited.
    - shamela: 32196
      publisher: المصرية
  review:
    status: model-labelled

- id: fadail-al-quran-abu-ubayd
  name:
    ar: فضائل القرآن
    en: Fada'il al-Qur'an
  genres:
    - quranic-sciences
  prominence: 3
  editions:
    - shamela: 12524
  review:
    status: model-labelled

- id: al-gharib-al-musannaf
  name:
    ar: الغريب المصنف
    en: al-Gharib al-Musannaf
  genres:
    - dictionaries
  prominence: 2
  editions:
    - shamela: 1750
      editor: محمد المختار العبيدي
      canonical: true
      reason: The whole work; the other row is only a part.
    - shamela: 1536
  review:
    status: model-labelled

- id: al-amthal-abu-ubayd
  name:
    ar: الأمثال
    en: al-Amthal
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 135
  review:
    status: model-labelled

- id: al-nasikh-wa-al-mansukh-abu-ubayd
  name:
    ar: الناسخ والمنسوخ
    en: al-Nasikh wa al-Mansukh
  genres:
    - quranic-sciences
  prominence: 2
  editions:
    - shamela: 37834
  review:
    status: model-labelled

- id: al-iman-abu-ubayd
  name:
    ar: الإيمان
    en: al-Iman
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 11316
      publisher: مكتبة المعارف
      canonical: true
      reason: The only row whose length the catalogue gives.
    - shamela: 1269
      publisher: المكتب الإسلامي
    - shamela: 1275
      publisher: مسلم
  review:
    status: model-labelled

- id: al-tahur-abu-ubayd
  name:
    ar: الطهور
    en: al-Tahur
  genres:
    - fiqh-topics
  prominence: 2
  editions:
    - shamela: 262
  review:
    status: model-labelled
