id: muhammad-bahjat-al-athari
name:
  ar: محمد بهجة الأثري
  en: Muhammad Bahjat al-Athari
died: 1416
prominence: 2
regions:
  - iraq
teachers:
  - mahmud-shukri-al-alusi
aliases:
  known-as:
    - محمد بهجت الأثري
ids:
  shamela: 1544
  tdv: muhammed-behcet-el-eseri
sources:
  - work: tdv
    at: muhammed-behcet-el-eseri
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
