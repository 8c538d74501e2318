id: abd-al-muhsin-al-kazimi
name:
  ar: عبد المحسن الكاظمي
  en: Abd al-Muhsin al-Kazimi
born: 1282
died: 1354
prominence: 2
fields:
  - poet
regions:
  - iraq
  - egypt
aliases:
  full:
    - عبد المحسن بن محمد بن علي بن المحسن بن محمد
  kunya:
    - أبو المكارم
  nisba:
    - النخعي
sources:
  - work: kahhala
    at: 6/173
    for:
      - name
      - born
      - died
review:
  status: model-labelled
