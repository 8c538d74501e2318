- id: fayd-al-bari
  name:
    ar: فيض الباري على صحيح البخاري
    en: Fayd al-Bari
    translit: Fayḍ al-Bārī ʻalá Ṣaḥīḥ al-Bukhārī
  genres:
    - hadith-commentary
  prominence: 3
  aliases:
    short-title:
      - فيض الباري
  editions:
    - shamela: 98124
      editor: محمد بدر عالم الميرتهي
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1426/2005
      volumes: 6
  relations:
    commentary-on:
      - sahih-al-bukhari
  review:
    status: model-labelled

- id: al-arf-al-shadhi
  name:
    ar: العرف الشذي شرح سنن الترمذي
    en: al-Arf al-Shadhi
    translit: al-ʻArf al-shadhī sharḥ Sunan al-Tirmidhī
  genres:
    - hadith-commentary
  prominence: 3
  aliases:
    short-title:
      - العرف الشذي
  editions:
    - shamela: 119
      editor: محمود شاكر
      publisher: دار التراث العربي
      place: بيروت
      year: 1425/2004
  relations:
    commentary-on:
      - sunan-al-tirmidhi
  review:
    status: model-labelled

- id: ikfar-al-mulhidin
  name:
    ar: إكفار الملحدين في ضروريات الدين
    en: Ikfar al-Mulhidin
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 21788
      publisher: المجلس العلمي
      year: 1424/2004
  review:
    status: model-labelled

- id: al-tasrih-bi-ma-tawatara-fi-nuzul-al-masih
  name:
    ar: التصريح بما تواتر في نزول المسيح
    en: al-Tasrih bi-ma Tawatara fi Nuzul al-Masih
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 8575
      editor: عبد الفتاح أبو غدة
      publisher: مكتب المطبوعات الإسلامية
      place: حلب
      year: 1401/1981
  review:
    status: model-labelled
