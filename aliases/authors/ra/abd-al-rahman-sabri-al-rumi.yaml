id: abd-al-rahman-sabri-al-rumi
name:
  ar: عبد الرحمن صبري الرومي
  en: Abd al-Rahman Sabri al-Rumi
died: 1139
prominence: 1
school: hanafi
regions:
  - anatolia
aliases:
  full:
    - عبد الرحمن بن أحمد بن عمر
  nisba:
    - الرومي
sources:
  - work: kahhala
    at: 5/121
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
