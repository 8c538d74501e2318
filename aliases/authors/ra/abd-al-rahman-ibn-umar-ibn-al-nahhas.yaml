id: abd-al-rahman-ibn-umar-ibn-al-nahhas
name:
  ar: عبد الرحمن بن عمر ابن النحاس
  en: Abd al-Rahman ibn Umar Ibn al-Nahhas
born: 323
died: 416
prominence: 1
school: maliki
regions:
  - egypt
aliases:
  full:
    - عبد الرحمن بن عمر بن محمد بن سعيد
  kunya:
    - أبو محمد
  nisba:
    - التجيبي
    - المصري
ids:
  shamela: 385
  openiti: 0416IbnNahhasMisri
sources:
  - work: kahhala
    at: 5/162
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/516
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
