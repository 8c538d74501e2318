id: ali-ibn-harb-al-tai
name:
  ar: علي بن حرب الطائي
  en: Ali ibn Harb al-Ta'i
died: 265
prominence: 1
aliases:
  full:
    - علي بن حرب بن محمد بن علي
  kunya:
    - أبو الحسن
  nisba:
    - الطائي
    - الموصلي
ids:
  shamela: 2222
  openiti: 0265CaliIbnHarbTai
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
