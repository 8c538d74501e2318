id: ahmad-ibn-rajab-al-qustantini
name:
  ar: أحمد بن رجب القسطنطيني
  en: Ahmad ibn Rajab al-Qustantini
died: 1142
prominence: 1
school: hanafi
regions:
  - anatolia
aliases:
  full:
    - أحمد بن رجب
  nisba:
    - القسطنطيني
    - الرومي
sources:
  - work: kahhala
    at: 1/221
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/170
    for:
      - name
      - died
      - school
review:
  status: model-labelled
