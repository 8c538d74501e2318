id: al-banna-al-dimyati
name:
  ar: البنا الدمياطي
  en: al-Banna al-Dimyati
died: 1117
prominence: 2
school: shafii
aliases:
  known-as:
    - البناء
  full:
    - أحمد بن محمد بن أحمد بن عبد الغني
  laqab:
    - شهاب الدين
  nisba:
    - الدمياطي
    - الشافعي
ids:
  shamela: 1441
  openiti: 1117IbnMuhammadSharafDinDimyatti
  tdv: benna-ahmed-b-muhammed
sources:
  - work: kahhala
    at: 2/71
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/167
    for:
      - name
      - school
    says:
      died: 1116
  - work: zirikli
    at: البناء
    for:
      - name
      - died
  - work: tdv
    at: benna-ahmed-b-muhammed
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
