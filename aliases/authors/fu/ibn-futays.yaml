id: ibn-futays
name:
  ar: ابن فطيس
  en: Ibn Futays
  translit: Ibn Fuṭays
died: 402
prominence: 2
school: maliki
fields:
  - traditionist
regions:
  - andalus
aliases:
  full:
    - عبد الرحمن بن محمد بن عيسى
  kunya:
    - أبو المطرف
  nisba:
    - القرطبي
ids:
  tdv: ibn-futays
sources:
  - work: kahhala
    at: 5/186
    for:
      - name
      - died
  - work: hadiyya
    at: 1/515
    for:
      - name
      - died
  - work: tdv
    at: ibn-futays
    for:
      - name
      - died
review:
  status: model-labelled
