id: al-hasan-al-yusi
name:
  ar: الحسن اليوسي
  en: al-Hasan al-Yusi
  translit: al-Ḥasan al-Yūsī
born: 1040
died: 1102
prominence: 3
school: maliki
tradition: sunni
regions:
  - morocco
aliases:
  known-as:
    - اليوسي
  full:
    - الحسن بن مسعود بن محمد
  kunya:
    - أبو علي
  laqab:
    - نور الدين
  nisba:
    - اليوسي
    - المالكي
ids:
  shamela: 452
  openiti: 1102NurDinYusi
  wikidata: Q4670060
  tdv: yusi
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - born
      - died
review:
  status: model-labelled
