id: ali-al-mihi
name:
  ar: علي الميهي
  en: Ali al-Mihi
died: 1204
prominence: 1
school: shafii
fields:
  - reciter
regions:
  - egypt
aliases:
  full:
    - علي بن عمر بن أحمد بن عمر بن ناجي
  nisba:
    - الميهي
sources:
  - work: hadiyya
    at: 1/771
    for:
      - name
      - died
      - school
review:
  status: model-labelled
