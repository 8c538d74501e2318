id: ibn-al-shaar
name:
  ar: ابن الشعار
  en: Ibn al-Sha''ar
died: 654
prominence: 2
aliases:
  full:
    - المبارك بن أحمد بن حمدان
  kunya:
    - أبو البركات
  laqab:
    - كمال الدين
  nisba:
    - الموصلي
ids:
  shamela: 2884
  openiti: 0654IbnShaccarMawsili
  tdv: ibnus-saar
sources:
  - work: kahhala
    at: 8/171
    for:
      - name
      - died
  - work: hadiyya
    at: 2/3
    for:
      - name
      - died
  - work: tdv
    at: ibnus-saar
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
