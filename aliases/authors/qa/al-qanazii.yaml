id: al-qanazii
name:
  ar: القنازعي
  en: al-Qanazi'i
born: 341
died: 413
prominence: 2
school: maliki
regions:
  - andalus
aliases:
  full:
    - عبد الرحمن بن مروان بن عبد الرحمن
  kunya:
    - أبو المطرف
  nisba:
    - الأنصاري
    - القرطبي
ids:
  shamela: 2792
  openiti: 0413AbuMutarrifQunazici
sources:
  - work: kahhala
    at: 5/194
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/516
    for:
      - name
      - born
      - died
      - school
  - work: shamela
    for:
      - died
review:
  status: model-labelled
