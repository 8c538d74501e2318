id: al-rashid-al-attar
name:
  ar: الرشيد العطار
  en: al-Rashid al-Attar
died: 662
prominence: 2
school: maliki
regions:
  - egypt
teachers:
  - ali-ibn-al-mufaddal-al-maqdisi
aliases:
  known-as:
    - رشيد الدين العطار
  full:
    - يحيى بن علي بن عبد الله بن علي بن مفرج
  kunya:
    - أبو الحسين
  laqab:
    - رشيد الدين
  nisba:
    - العطار
    - القرشي
    - المصري
ids:
  shamela: 163
  openiti: 0662RashidCattar
  tdv: resid-el-attar
sources:
  - work: kahhala
    at: 13/213
    for:
      - name
      - school
  - work: hadiyya
    at: 2/523
    says:
      name: العطار
  - work: tdv
    at: resid-el-attar
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
