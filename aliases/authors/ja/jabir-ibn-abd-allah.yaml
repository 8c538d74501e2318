id: jabir-ibn-abd-allah
name:
  ar: جابر بن عبد الله
  en: Jabir ibn Abd Allah
  translit: Jābir ibn ʻAbd Allāh
died: 78
prominence: 4
fields:
  - traditionist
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
  - work: taqrib
    at: "871"
    for:
      - name
    says:
      died: after 70
  - work: tdv
    at: cabir-b-abdullah
    for:
      - name
      - died
review:
  status: model-labelled
