id: al-hasan-al-wazzan
name:
  ar: الحسن الوزان
  en: al-Hasan al-Wazzan
  translit: al-Ḥasan al-Wazzān
died: about 957
prominence: 3
fields:
  - geographer
  - traveller
regions:
  - morocco
  - europe
aliases:
  known-as:
    - ليون الإفريقي
  full:
    - الحسن بن محمد
  exonym:
    - Leo Africanus
    - Léon l'Africain
ids:
  openiti: 0961HasanWazzan
  tdv: hasan-el-vezzan
sources:
  - work: kahhala
    at: 3/292
    for:
      - name
    says:
      died: 956
  - work: tdv
    at: hasan-el-vezzan
    for:
      - name
review:
  status: model-labelled
