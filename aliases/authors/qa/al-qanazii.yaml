id: al-qanazii
name:
  ar: القنازعي
  en: al-Qanazi'i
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
  - work: shamela
    for:
      - died
review:
  status: model-labelled
