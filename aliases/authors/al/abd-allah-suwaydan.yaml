id: abd-allah-suwaydan
name:
  ar: عبد الله سويدان
  en: Abd Allah Suwaydan
died: 1234
prominence: 1
school: shafii
fields:
  - grammarian
regions:
  - egypt
aliases:
  full:
    - عبد الله بن علي بن عبد الرحمن
  nisba:
    - الدمليجي
    - المصري
    - الشاذلي
sources:
  - work: kahhala
    at: 6/89
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/489
    for:
      - name
      - died
      - school
review:
  status: model-labelled
