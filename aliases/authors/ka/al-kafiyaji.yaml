id: al-kafiyaji
name:
  ar: الكافيجي
  en: al-Kafiyaji
born: 788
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
  - work: kahhala
    at: 10/51
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/208
    for:
      - born
      - died
      - school
  - work: shamela
    for:
      - died
review:
  status: model-labelled
