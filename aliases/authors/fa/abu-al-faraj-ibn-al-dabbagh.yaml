id: abu-al-faraj-ibn-al-dabbagh
name:
  ar: أبو الفرج ابن الدباغ
  en: Abu al-Faraj Ibn al-Dabbagh
died: 584
prominence: 1
fields:
  - grammarian
  - philologist
regions:
  - iraq
aliases:
  full:
    - محمد بن الحسين بن علي
  kunya:
    - أبو الفرج
  nisba:
    - البغدادي
sources:
  - work: kahhala
    at: 9/247
    for:
      - name
      - died
  - work: hadiyya
    at: 2/102
    for:
      - name
      - died
review:
  status: model-labelled
