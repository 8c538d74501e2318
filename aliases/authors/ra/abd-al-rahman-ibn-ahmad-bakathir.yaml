id: abd-al-rahman-ibn-ahmad-bakathir
name:
  ar: عبد الرحمن بن أحمد باكثير
  en: Abd al-Rahman ibn Ahmad Bakathir
died: about 1080
prominence: 1
regions:
  - yemen
aliases:
  nisba:
    - اليمني
    - الحضرمي
sources:
  - work: kahhala
    at: 5/114
    for:
      - name
      - died
  - work: hadiyya
    at: 1/548
    for:
      - name
      - died
review:
  status: model-labelled
