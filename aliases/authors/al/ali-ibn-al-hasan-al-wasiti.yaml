id: ali-ibn-al-hasan-al-wasiti
name:
  ar: علي بن الحسن الواسطي
  en: Ali ibn al-Hasan al-Wasiti
born: 654
died: 733
prominence: 1
fields:
  - sufi
regions:
  - iraq
aliases:
  full:
    - علي بن الحسن بن أحمد
  kunya:
    - أبو الحسن
  nisba:
    - الواسطي
sources:
  - work: kahhala
    at: 7/60
    for:
      - name
      - born
      - died
review:
  status: model-labelled
