id: al-kafiyaji
name:
  ar: الكافيجي
  en: al-Kafiyaji
died: 879
prominence: 2
school: hanafi
regions:
  - egypt
aliases:
  full:
    - محمد بن سليمان بن سعد بن مسعود
  kunya:
    - أبو عبد الله
  laqab:
    - محيي الدين
  nisba:
    - الرومي
ids:
  shamela: 1679
  openiti: 0879MuhyiDinKafiyaji
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
