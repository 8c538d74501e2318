id: abd-al-jawad-al-turayni
name:
  ar: عبد الجواد الطريني
  en: Abd al-Jawad al-Turayni
died: 1073
prominence: 1
school: maliki
fields:
  - traditionist
regions:
  - egypt
aliases:
  full:
    - عبد الجواد بن إبراهيم
  nisba:
    - الطريني
sources:
  - work: kahhala
    at: 5/84
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/501
    for:
      - name
      - school
review:
  status: model-labelled
