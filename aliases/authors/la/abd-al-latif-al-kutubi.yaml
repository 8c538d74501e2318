id: abd-al-latif-al-kutubi
name:
  ar: عبد اللطيف الكتبي
  en: Abd al-Latif al-Kutubi
died: 1162
prominence: 1
school: shafii
fields:
  - astronomer
regions:
  - syria
  - egypt
aliases:
  full:
    - عبد اللطيف بن أحمد بن محمد بن علي
  nisba:
    - الدمشقي
    - المصري
    - الأزهري
sources:
  - work: kahhala
    at: 6/8
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/618
    for:
      - name
      - died
review:
  status: model-labelled
