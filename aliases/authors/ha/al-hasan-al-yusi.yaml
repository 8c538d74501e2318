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
fields:
  - litterateur
  - jurist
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
  - work: kahhala
    at: 3/294
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/296
    for:
      - name
    says:
      died: 1111
  - work: tdv
    at: yusi
    for:
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
