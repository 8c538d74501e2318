id: ali-al-habshi
name:
  ar: علي بن محمد الحبشي
  en: Ali ibn Muhammad al-Habshi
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
review:
  status: model-labelled
