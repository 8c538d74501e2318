id: yusuf-al-bahrani
name:
  ar: يوسف البحراني
  en: Yusuf al-Bahrani
died: 1186
prominence: 3
aliases:
  known-as:
    - صاحب الحدائق
    - المحقق البحراني
  full:
    - يوسف بن أحمد بن إبراهيم
  nisba:
    - البحراني
    - الدرازي
review:
  status: model-labelled
