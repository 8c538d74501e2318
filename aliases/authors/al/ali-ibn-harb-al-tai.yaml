id: ali-ibn-harb-al-tai
name:
  ar: علي بن حرب الطائي
  en: Ali ibn Harb al-Ta'i
born: 175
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
  - work: kahhala
    at: 7/57
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/673
    for:
      - name
      - died
  - work: taqrib
    at: "4701"
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
