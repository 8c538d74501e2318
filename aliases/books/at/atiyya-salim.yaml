- id: sharh-al-arbain-atiyya-salim
  name:
    ar: شرح الأربعين النووية لعطية سالم
    en: Sharh al-Arba'in al-Nawawiyya li-Atiyya Salim
  genres:
    - hadith-commentary
  prominence: 1
  aliases:
    short-title:
      - شرح الأربعين النووية
  editions:
    - shamela: 7719
  relations:
    commentary-on:
      - al-arbaun-al-nawawiyya
  review:
    status: model-labelled

- id: sharh-bulugh-al-maram-atiyya-salim
  name:
    ar: شرح بلوغ المرام لعطية سالم
    en: Sharh Bulugh al-Maram li-Atiyya Salim
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 7714
  relations:
    commentary-on:
      - bulugh-al-maram
  review:
    status: model-labelled

- id: istiqbal-al-muslimin-li-ramadan
  name:
    ar: استقبال المسلمين لرمضان
    en: Istiqbal al-Muslimin li-Ramadan
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 12199
      publisher: مجلة الجامعة الإسلامية
      year: 1395/1975
  review:
    status: model-labelled

- id: al-tarawih-akthar-min-alf-am
  name:
    ar: التراويح أكثر من ألف عام في المسجد النبوي
    en: al-Tarawih Akthar min Alf Am
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 22950
      publisher: مجلة الجامعة الإسلامية
      place: المدينة المنورة
  review:
    status: model-labelled

- id: al-rashwa-atiyya-salim
  name:
    ar: الرشوة
    en: al-Rashwa
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 10387
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1400
  review:
    status: model-labelled

- id: badr-al-kubra
  name:
    ar: بدر الكبرى
    en: Badr al-Kubra
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 9955
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1391/1971
  review:
    status: model-labelled

- id: tafsir-surat-al-hujurat
  name:
    ar: تفسير سورة الحجرات
    en: Tafsir Surat al-Hujurat
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 7715
  review:
    status: model-labelled

- id: durus-al-hijra
  name:
    ar: دروس الهجرة
    en: Durus al-Hijra
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 7706
  review:
    status: model-labelled

- id: durus-al-shaykh-atiyya-salim
  name:
    ar: دروس الشيخ عطية سالم
    en: Durus al-Shaykh Atiyya Salim
  genres:
    - compendia
  prominence: 1
  editions:
    - shamela: 8
  review:
    status: model-labelled

- id: mahasin-al-sharia-wa-masawi-al-qawanin-al-wadiyya
  name:
    ar: محاسن الشريعة ومساوئ القوانين الوضعية
    en: Mahasin al-Shari'a wa-Masawi al-Qawanin al-Wad'iyya
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 5000
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1393/1973
  review:
    status: model-labelled

- id: maa-sahib-al-fadila
  name:
    ar: مع صاحب الفضيلة والدنا الشيخ محمد الأمين الشنقيطي
    en: Ma'a Sahib al-Fadila
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 4993
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1394/1974
  review:
    status: model-labelled
