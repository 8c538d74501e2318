id: izz-al-din-al-husayni
name:
  ar: عز الدين الحسيني
  en: Izz al-Din al-Husayni
died: 695
prominence: 1
regions:
  - egypt
teachers:
  - al-mundhiri
aliases:
  full:
    - أحمد بن محمد بن عبد الرحمن
  kunya:
    - أبو القاسم
  laqab:
    - عز الدين
  nisba:
    - الحسيني
ids:
  shamela: 3080
  openiti: 0695IbnMuhammadHusayni
sources:
  - work: kahhala
    at: 2/117
    for:
      - name
      - died
  - work: hadiyya
    at: 1/102
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
