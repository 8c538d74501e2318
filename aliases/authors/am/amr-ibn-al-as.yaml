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
  nisba:
    - السهمي
ids:
  tdv: amr-b-as
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
