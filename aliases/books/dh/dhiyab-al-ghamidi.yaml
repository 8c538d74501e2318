- id: al-manhaj-al-ilmi-li-tullab-al-ilm-al-shari
  name:
    ar: المنهج العلمي لطلاب العلم الشرعي
    en: al-Manhaj al-Ilmi li-Tullab al-Ilm al-Shar'i
  genres:
    - bibliography
  prominence: 1
  editions:
    - shamela: 14269
  review:
    status: model-labelled

- id: al-wajaza-fi-al-athbat-wa-al-ijaza
  name:
    ar: الوجازة في الأثبات والإجازة
    en: al-Wajaza fi al-Athbat wa-l-Ijaza
  genres:
    - bibliography
  prominence: 1
  editions:
    - shamela: 16812
  review:
    status: model-labelled

- id: tasdid-al-isaba-fima-shajara-bayna-al-sahaba
  name:
    ar: تسديد الإصابة فيما شجر بين الصحابة
    en: Tasdid al-Isaba fima Shajara bayna al-Sahaba
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 16932
      editor: صالح بن فوزان الفوزان
      publisher: مكتبة المورد
      year: 1425
  review:
    status: model-labelled

- id: shair-al-milyun
  name:
    ar: شاعر المليون أخطاء شرعية، ومغالطة شعرية
    en: Sha'ir al-Milyun
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 16957
      year: 1429
  review:
    status: model-labelled

- id: fiqh-al-inkar
  name:
    ar: فقه الإنكار باليد
    en: Fiqh al-Inkar
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 1977
      publisher: موقع وزارة الأوقاف السعودية
  review:
    status: model-labelled
