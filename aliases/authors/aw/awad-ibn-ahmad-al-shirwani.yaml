id: awad-ibn-ahmad-al-shirwani
name:
  ar: عوض بن أحمد الشرواني
  en: Awad ibn Ahmad al-Shirwani
died: after 544
prominence: 1
school: shafii
fields:
  - jurist
aliases:
  full:
    - عوض بن أحمد
  kunya:
    - أبو خلف
  nisba:
    - الشيرازي
    - الشرواني
sources:
  - work: kahhala
    at: 8/14
    for:
      - name
      - school
    says:
      died: alive in 544
  - work: hadiyya
    at: 1/804
    for:
      - name
    says:
      died: after 550
review:
  status: model-labelled
