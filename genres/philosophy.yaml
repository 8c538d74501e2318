id: philosophy
name:
  ar: الفلسفة
  en: Philosophy
  translit: al-Falsafa
prominence: 4
aliases:
  known-as:
    - الفلسفة الإسلامية
    - الحكمة
    - Islamic philosophy
    - Filsafat
    - Philosophie
  sub-topic:
    - الإلهيات
    - ما بعد الطبيعة
    - Metaphysics
ids:
  nearest_shamela: 13
review:
  status: model-labelled
