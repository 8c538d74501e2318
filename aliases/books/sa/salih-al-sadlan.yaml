- id: al-athar-al-tarbawi-li-al-masjid
  name:
    ar: الأثر التربوي للمسجد
    en: al-Athar al-Tarbawi li-l-Masjid
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 30901
      publisher: موقع وزارة الأوقاف السعودية
  review:
    status: model-labelled

- id: al-tawba-ila-allah
  name:
    ar: التوبة إلى الله
    en: al-Tawba ila Allah
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 36503
      publisher: دار بلنسية
      place: الرياض
      year: 1416
  review:
    status: model-labelled

- id: dhikr-wa-tadhkir
  name:
    ar: ذكر وتذكير
    en: Dhikr wa-Tadhkir
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 8150
  review:
    status: model-labelled

- id: risala-fi-al-fiqh-al-muyassar
  name:
    ar: رسالة في الفقه الميسر
    en: Risala fi al-Fiqh al-Muyassar
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 31260
      publisher: وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد
      year: 1425
      volumes: 1
  review:
    status: model-labelled

- id: zakat-al-ashum-wa-al-sanadat
  name:
    ar: زكاة الأسهم والسندات والورق النقدي
    en: Zakat al-Ashum wa-l-Sanadat
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 36536
      publisher: دار بلنسية
      place: الرياض
      year: 1417
  review:
    status: model-labelled

- id: wujub-tatbiq-al-sharia-al-islamiyya
  name:
    ar: وجوب تطبيق الشريعة الإسلامية في كل عصر
    en: Wujub Tatbiq al-Shari'a al-Islamiyya
  genres:
    - governance
  prominence: 1
  editions:
    - shamela: 16985
      publisher: دار بلنسية
      place: الرياض
      year: 1417/1997
  review:
    status: model-labelled
