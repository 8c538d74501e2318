- id: al-khataba-inda-al-arab
  name:
    ar: الخطابة عند العرب
    en: al-Khataba inda al-Arab
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 18428
  review:
    status: model-labelled

- id: mawsuat-al-amal-al-kamila-li-al-imam-muhammad-al-khidr-husayn
  name:
    ar: موسوعة الأعمال الكاملة للإمام محمد الخضر حسين
    en: Mawsu'at al-A'mal al-Kamila li-l-Imam Muhammad al-Khidr Husayn
  genres:
    - compendia
  prominence: 2
  editions:
    - shamela: 14579
  review:
    status: model-labelled
