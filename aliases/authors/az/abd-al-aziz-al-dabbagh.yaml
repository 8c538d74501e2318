id: abd-al-aziz-al-dabbagh
name:
  ar: عبد العزيز الدباغ
  en: Abd al-Aziz al-Dabbagh
  translit: ʻAbd al-ʻAzīz al-Dabbāgh
died: 1132
prominence: 2
fields:
  - sufi
regions:
  - morocco
aliases:
  full:
    - عبد العزيز بن مسعود
  nisba:
    - الحسني
ids:
  tdv: abdulaziz-ed-debbag
sources:
  - work: kahhala
    at: 5/262
    for:
      - name
      - died
  - work: tdv
    at: abdulaziz-ed-debbag
    for:
      - name
      - died
review:
  status: model-labelled
