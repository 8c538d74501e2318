id: muhammad-ibn-al-hasan-al-qali
name:
  ar: محمد بن الحسن القلعي
  en: Muhammad ibn al-Hasan al-Qal'i
died: 673
prominence: 1
fields:
  - grammarian
regions:
  - maghrib
aliases:
  full:
    - محمد بن الحسن بن علي بن ميمون
  kunya:
    - أبو عبد الله
  nisba:
    - التميمي
    - القلعي
sources:
  - work: kahhala
    at: 9/205
    for:
      - name
      - died
review:
  status: model-labelled
