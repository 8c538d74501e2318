- id: al-lubab-fi-tafsir-al-istiadha-wa-al-basmala
  name:
    ar: اللباب في تفسير الاستعاذة والبسملة وفاتحة الكتاب
    en: al-Lubab fi Tafsir al-Isti'adha wa-l-Basmala
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 14533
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
  review:
    status: model-labelled
