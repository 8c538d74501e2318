id: amr-ibn-al-as
name:
  ar: عمرو بن العاص
  en: Amr ibn al-As
  translit: ʻAmr ibn al-ʻĀṣ
died: 43
prominence: 4
regions:
  - hijaz
  - egypt
aliases:
  full:
    - عمرو بن العاص بن وائل
  nisba:
    - السهمي
ids:
  tdv: amr-b-as
sources:
  - work: taqrib
    at: "5053"
    for:
      - name
      - aliases
  - work: tdv
    at: amr-b-as
    for:
      - name
      - died
review:
  status: model-labelled
