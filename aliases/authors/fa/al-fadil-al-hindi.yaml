id: al-fadil-al-hindi
name:
  ar: الفاضل الهندي
  en: al-Fadil al-Hindi
died: 1137
prominence: 2
school: jafari
tradition: twelver
regions:
  - iran
aliases:
  full:
    - محمد بن الحسن
  laqab:
    - بهاء الدين
  nisba:
    - الأصفهاني
ids:
  openiti: 1137FadilHindi
review:
  status: model-labelled
