id: ibn-baqi-al-qurtubi
name:
  ar: ابن بقي القرطبي
  en: Ibn Baqi al-Qurtubi
died: 540
prominence: 2
fields:
  - poet
regions:
  - andalus
aliases:
  full:
    - يحيى بن عبد الرحمن بن بقي
  kunya:
    - أبو بكر
  nisba:
    - الأندلسي
    - القرطبي
ids:
  tdv: ibn-baki
sources:
  - work: kahhala
    at: 13/205
    for:
      - name
      - died
  - work: tdv
    at: ibn-baki
    for:
      - name
      - died
review:
  status: model-labelled
