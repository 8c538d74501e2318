id: abd-al-rahman-al-aqfahsi
name:
  ar: عبد الرحمن الأقفهسي
  en: Abd al-Rahman al-Aqfahsi
died: about 860
prominence: 1
fields:
  - astronomer
regions:
  - egypt
aliases:
  full:
    - عبد الرحمن بن علي بن محمد
  nisba:
    - الأقفهسي
    - المصري
sources:
  - work: kahhala
    at: 5/157
    for:
      - name
    says:
      died: 860
  - work: hadiyya
    at: 1/532
    for:
      - name
      - died
review:
  status: model-labelled
