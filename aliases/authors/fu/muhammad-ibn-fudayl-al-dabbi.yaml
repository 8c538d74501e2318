id: muhammad-ibn-fudayl-al-dabbi
name:
  ar: محمد بن فضيل الضبي
  en: Muhammad ibn Fudayl al-Dabbi
died: 195
prominence: 2
regions:
  - iraq
aliases:
  full:
    - محمد بن فضيل بن غزوان بن جرير
  kunya:
    - أبو عبد الرحمن
  nisba:
    - الضبي
    - الكوفي
ids:
  shamela: 299
  openiti: 0195IbnFudaylDabbi
  tdv: muhammed-b-fudayl
sources:
  - work: kahhala
    at: 11/130
    for:
      - name
      - died
  - work: hadiyya
    at: 2/9
    for:
      - name
      - died
  - work: taqrib
    at: "6227"
    for:
      - name
  - work: tdv
    at: muhammed-b-fudayl
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
