id: abu-zura-al-qadi
name:
  ar: أبو زرعة القاضي
  en: Abu Zur'a al-Qadi
  translit: Abū Zurʻah al-Qāḍī
died: 302
prominence: 2
school: shafii
fields:
  - jurist
regions:
  - syria
  - egypt
aliases:
  full:
    - محمد بن عثمان بن إبراهيم
  nisba:
    - الثقفي
    - الدمشقي
ids:
  tdv: ebu-zura-el-kadi
sources:
  - work: tdv
    at: ebu-zura-el-kadi
    for:
      - name
      - died
review:
  status: model-labelled
