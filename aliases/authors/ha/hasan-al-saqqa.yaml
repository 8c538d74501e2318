id: hasan-al-saqqa
name:
  ar: حسن السقا
  en: Hasan al-Saqqa
  translit: Ḥasan al-Saqqā
born: 1262
died: 1326
prominence: 1
school: shafii
fields:
  - preacher
regions:
  - egypt
aliases:
  full:
    - حسن بن محمد بن حسن
  nisba:
    - المصري
sources:
  - work: kahhala
    at: 3/280
    for:
      - name
      - born
      - died
review:
  status: model-labelled
