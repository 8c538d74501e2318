id: al-hasan-ibn-abd-al-rahman-al-kawkabani
name:
  ar: الحسن بن عبد الرحمن الكوكباني
  en: al-Hasan ibn Abd al-Rahman al-Kawkabani
born: 1179
died: 1265
prominence: 1
fields:
  - historian
  - litterateur
regions:
  - yemen
aliases:
  full:
    - الحسن بن عبد الرحمن بن أحمد بن محمد بن الحسين
  nisba:
    - الكوكباني
sources:
  - work: kahhala
    at: 3/234
    for:
      - name
      - born
      - died
review:
  status: model-labelled
