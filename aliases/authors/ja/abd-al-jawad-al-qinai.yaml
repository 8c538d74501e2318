id: abd-al-jawad-al-qinai
name:
  ar: عبد الجواد القنائي
  en: Abd al-Jawad al-Qina'i
died: 1073
prominence: 1
school: shafii
fields:
  - sufi
  - litterateur
regions:
  - egypt
aliases:
  full:
    - عبد الجواد بن شعيب بن أحمد بن عباد بن شعيب
  nisba:
    - القنائي
    - المصري
    - الأنصاري
sources:
  - work: kahhala
    at: 5/85
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/501
    for:
      - name
      - died
      - school
review:
  status: model-labelled
