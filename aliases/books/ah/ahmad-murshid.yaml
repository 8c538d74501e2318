- id: durar-min-tafsir-al-qurtubi
  name:
    ar: درر من تفسير القرطبي
    en: Durar min Tafsir al-Qurtubi
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 1234
      year: 1444
  relations:
    selection-from:
      - tafsir-al-qurtubi
  review:
    status: model-labelled

- id: al-istinbatat-wa-al-fawaid-al-sadiyya
  name:
    ar: الاستنباطات والفوائد السعدية من السور والآيات القرآنية
    en: al-Istinbatat wa-l-Fawa'id al-Sa'diyya
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 1143
      publisher: دار الصميعي
      year: 1442/2021
  review:
    status: model-labelled

- id: al-fatawa-al-yawmiyya-min-al-masail-al-fiqhiyya
  name:
    ar: الفتاوى اليومية من المسائل الفقهية
    en: al-Fatawa al-Yawmiyya min al-Masa'il al-Fiqhiyya
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 1156
      publisher: دار طيبة الخضراء
      place: مكة المكرمة
      year: 1444
  review:
    status: model-labelled

- id: durar-ramadaniyya-min-kalam-ibn-al-qayyim
  name:
    ar: درر رمضانية من كلام ابن القيم الجوزية
    en: Durar Ramadaniyya min Kalam Ibn al-Qayyim
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 1434
      publisher: دار أطلس الخضراء
      place: الرياض
      year: 1445/2024
  review:
    status: model-labelled
