id: ali-bay-ibn-husayn
name:
  ar: علي باي بن حسين
  en: Ali Bay ibn Husayn
born: 1233
died: 1320
prominence: 1
fields:
  - statesman
regions:
  - ifriqiya
aliases:
  full:
    - علي بن حسين بن محمود
  kunya:
    - أبو الحسن
sources:
  - work: kahhala
    at: 7/79
    for:
      - name
      - born
      - died
review:
  status: model-labelled
