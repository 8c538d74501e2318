id: al-fadil-al-hindi
name:
  ar: الفاضل الهندي
  en: al-Fadil al-Hindi
born: 1062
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
sources:
  - work: kahhala
    at: 9/212
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/318
    for:
      - name
      - died
review:
  status: model-labelled
