id: abd-al-hamid-qudus
name:
  ar: عبد الحميد قدس
  en: Abd al-Hamid Qudus
  translit: ʻAbd al-Ḥamīd Qudus
died: 1335
prominence: 2
school: shafii
regions:
  - hijaz
aliases:
  full:
    - عبد الحميد بن محمد علي بن عبد القادر
  nisba:
    - المكي
sources:
  - work: kahhala
    at: 5/105
    for:
      - name
      - died
review:
  status: model-labelled
