id: ismail-ibn-muhammad-al-hadrami
name:
  ar: إسماعيل بن محمد الحضرمي
  en: Isma'il ibn Muhammad al-Hadrami
died: 676 or 677
prominence: 2
school: shafii
fields:
  - jurist
  - sufi
regions:
  - yemen
aliases:
  full:
    - إسماعيل بن محمد بن إسماعيل بن علي بن عبد الله
  kunya:
    - أبو الذبيح
  laqab:
    - قطب الدين
  nisba:
    - الحضرمي
    - الحميري
sources:
  - work: kahhala
    at: 2/289
    for:
      - name
      - school
    says:
      died: 677
  - work: hadiyya
    at: 1/213
    for:
      - name
      - school
    says:
      died: 676
review:
  status: model-labelled
