id: ali-al-habshi
name:
  ar: علي بن محمد الحبشي
  en: Ali ibn Muhammad al-Habshi
born: 1259
died: 1333
prominence: 2
aliases:
  known-as:
    - الحبيب علي الحبشي
  full:
    - علي بن محمد بن حسين
  nisba:
    - الحبشي
    - الحضرمي
sources:
  - work: kahhala
    at: 7/193
    for:
      - name
      - born
      - died
review:
  status: model-labelled
