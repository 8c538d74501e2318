id: abu-abd-allah-al-basri
name:
  ar: أبو عبد الله البصري
  en: Abu Abd Allah al-Basri
  translit: Abū ʻAbd Allāh al-Baṣrī
died: 369
prominence: 2
school: hanafi
tradition: mutazili
fields:
  - theologian
  - jurist
regions:
  - iraq
aliases:
  full:
    - الحسين بن علي بن إبراهيم
  nisba:
    - الكاغدي
ids:
  tdv: ebu-abdullah-el-basri
sources:
  - work: tdv
    at: ebu-abdullah-el-basri
    for:
      - name
      - died
review:
  status: model-labelled
