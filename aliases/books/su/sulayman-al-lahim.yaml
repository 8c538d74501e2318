- id: al-lubab-fi-tafsir-al-istiadha-wa-al-basmala
  name:
    ar: اللباب في تفسير الاستعاذة والبسملة وفاتحة الكتاب
    en: al-Lubab fi Tafsir al-Isti'adha wa-l-Basmala
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 14533
      publisher: دار المسلم
      place: الرياض
      year: 1420/1999
  review:
    status: model-labelled

- id: tadaruk-baqiyyat-al-umr
  name:
    ar: تدارك بقية العمر في تدبر سورة النصر
    en: Tadaruk Baqiyyat al-Umr
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 10055
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1424/2004
  review:
    status: model-labelled

- id: huquq-al-yatama-kama-jaat-fi-surat-al-nisa
  name:
    ar: حقوق اليتامى كما جاءت في سورة النساء
    en: Huquq al-Yatama kama Ja'at fi Surat al-Nisa
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 14537
      publisher: دار العاصمة
      place: الرياض
      year: 1424/2003
  review:
    status: model-labelled

- id: maraqi-al-izza-wa-muqawwimat-al-saada
  name:
    ar: مراقي العزة ومقومات السعادة
    en: Maraqi al-Izza wa-Muqawwimat al-Sa'ada
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 800
      publisher: دار ابن الجوزي
      place: الدمام
      year: 1443/2021
  review:
    status: model-labelled
