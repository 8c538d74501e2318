- id: al-sira-al-nabawiyya-al-sahiha
  name:
    ar: السيرة النبوية الصحيحة
    en: al-Sira al-Nabawiyya al-Sahiha
    translit: al-Sīrah al-Nabawīyah al-ṣaḥīḥah
  genres:
    - sira
  prominence: 3
  editions:
    - shamela: 122396
      publisher: مكتبة العلوم والحكم
      place: المدينة المنورة
      year: 1415/1994
      volumes: 2
  review:
    status: model-labelled

- id: buhuth-fi-tarikh-al-sunna-al-musharrafa
  name:
    ar: بحوث في تاريخ السنة المشرفة
    en: Buhuth fi Tarikh al-Sunna al-Musharrafa
  genres:
    - hadith-sciences
  prominence: 2
  editions:
    - shamela: 8674
  review:
    status: model-labelled

- id: asr-al-khilafa-al-rashida
  name:
    ar: عصر الخلافة الراشدة محاولة لنقد الرواية التاريخية وفق منهج المحدثين
    en: Asr al-Khilafa al-Rashida
  genres:
    - history
  prominence: 2
  aliases:
    short-title:
      - عصر الخلافة الراشدة
  editions:
    - shamela: 11439
      publisher: مكتبة العبيكان
      place: الرياض
      year: 1430/2009
  review:
    status: model-labelled

- id: marwiyyat-al-sira-akram-diya-al-umari
  name:
    ar: مرويات السيرة
    en: Marwiyyat al-Sira
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 11392
      publisher: مجمع الملك فهد لطباعة المصحف الشريف
      place: المدينة المنورة
  review:
    status: model-labelled

- id: mawqif-al-istishraq-min-al-sunna-wa-al-sira
  name:
    ar: موقف الاستشراق من السنة والسيرة النبوية
    en: Mawqif al-Istishraq min al-Sunna wa-l-Sira
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 37349
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
  review:
    status: model-labelled
