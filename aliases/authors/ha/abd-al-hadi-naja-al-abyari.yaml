id: abd-al-hadi-naja-al-abyari
name:
  ar: عبد الهادي نجا الأبياري
  en: Abd al-Hadi Naja al-Abyari
born: 1236
died: 1305
prominence: 1
regions:
  - egypt
aliases:
  full:
    - عبد الهادي نجا بن رضوان
ids:
  shamela: 2842
  viaf: "58940976"
  tdv: ebyari
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - born
      - died
review:
  status: model-labelled
