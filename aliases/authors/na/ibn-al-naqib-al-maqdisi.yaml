id: ibn-al-naqib-al-maqdisi
name:
  ar: ابن النقيب المقدسي
  en: Ibn al-Naqib al-Maqdisi
  translit: Ibn al-Naqīb al-Maqdisī
died: 698
prominence: 2
fields:
  - exegete
regions:
  - palestine
  - egypt
aliases:
  known-as:
    - ابن النقيب
  full:
    - محمد بن سليمان بن الحسن
  kunya:
    - أبو عبد الله
  laqab:
    - جمال الدين
  nisba:
    - البلخي
ids:
  tdv: ibnun-nakib-el-makdisi
sources:
  - work: kahhala
    at: 10/49
    for:
      - name
      - died
  - work: tdv
    at: ibnun-nakib-el-makdisi
    for:
      - name
      - died
review:
  status: model-labelled
