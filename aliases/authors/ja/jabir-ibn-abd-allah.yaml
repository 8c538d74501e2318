id: jabir-ibn-abd-allah
name:
  ar: جابر بن عبد الله
  en: Jabir ibn Abd Allah
  translit: Jābir ibn ʻAbd Allāh
died: 78
prominence: 4
regions:
  - hijaz
aliases:
  full:
    - جابر بن عبد الله بن عمرو بن حرام
  nisba:
    - الأنصاري
ids:
  tdv: cabir-b-abdullah
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
