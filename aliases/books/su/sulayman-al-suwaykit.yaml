- id: al-hamla-al-akhira-ala-al-qustantiniyya
  name:
    ar: الحملة الأخيرة على القسطنطينية في العصر الأموي
    en: al-Hamla al-Akhira ala al-Qustantiniyya
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 10351
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1424/2004
  review:
    status: model-labelled

- id: al-sira-al-nabawiyya-inda-al-haythami
  name:
    ar: السيرة النبوية عند الهيثمي في كتابه مجمع الزوائد ومنبع الفوائد
    en: al-Sira al-Nabawiyya inda al-Haythami
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 7645
      publisher: مجمع الملك فهد لطباعة المصحف الشريف
      place: المدينة المنورة
  relations:
    study-of:
      - majma-al-zawaid
  review:
    status: model-labelled
