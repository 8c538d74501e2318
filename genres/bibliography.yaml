id: bibliography
name:
  ar: فهارس الكتب والأدلة
  en: Bibliographies and Guides
  translit: Faharis al-Kutub wa al-Adilla
prominence: 2
aliases:
  known-as:
    - الفهارس
    - الببليوغرافيا
    - Bibliography
    - Catalogues
    - Indexes
  sub-topic:
    - فهارس المخطوطات
    - الأثبات
    - Manuscript catalogues
ids:
  shamela: 37
review:
  status: model-labelled
