id: ahmad-ibn-abd-allah-bafadl
name:
  ar: أحمد بن عبد الله بافضل
  en: Ahmad ibn Abd Allah Bafadl
  translit: Aḥmad ibn ʻAbd Allāh Bāfaḍl
died: 929
prominence: 1
school: shafii
fields:
  - jurist
regions:
  - yemen
aliases:
  full:
    - أحمد بن عبد الله بن عبد الرحمن
  laqab:
    - شهاب الدين
  nisba:
    - الحضرمي
    - الشحري
sources:
  - work: kahhala
    at: 1/295
    for:
      - name
      - died
  - work: hadiyya
    at: 1/139
    for:
      - name
      - died
review:
  status: model-labelled
