id: abd-al-rahman-al-shirbini
name:
  ar: عبد الرحمن الشربيني
  en: Abd al-Rahman al-Shirbini
  translit: ʻAbd al-Raḥmān al-Shirbīnī
died: 1326
prominence: 2
school: shafii
fields:
  - jurist
  - legal-theorist
regions:
  - egypt
aliases:
  full:
    - عبد الرحمن بن محمد بن أحمد
sources:
  - work: kahhala
    at: 5/168
    for:
      - name
      - died
review:
  status: model-labelled
