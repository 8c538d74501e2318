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
  - work: kahhala
    at: 6/203
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/644
    for:
      - name
      - born
      - died
  - work: tdv
    at: ebyari
    for:
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
