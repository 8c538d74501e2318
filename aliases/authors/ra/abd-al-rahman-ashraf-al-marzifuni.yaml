id: abd-al-rahman-ashraf-al-marzifuni
name:
  ar: عبد الرحمن أشرف المرزيفوني
  en: Abd al-Rahman Ashraf al-Marzifuni
died: 1151
prominence: 1
school: hanafi
regions:
  - anatolia
aliases:
  full:
    - عبد الرحمن أشرف بن علي
  nisba:
    - المرزيفوني
    - الرومي
sources:
  - work: kahhala
    at: 5/127
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/553
    for:
      - name
      - died
      - school
review:
  status: model-labelled
