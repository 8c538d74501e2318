id: ibn-al-rawandi
name:
  ar: ابن الراوندي
  en: Ibn al-Rawandi
  translit: Ibn al-Rāwandī
born: 205
died: about 298
prominence: 3
fields:
  - theologian
regions:
  - iraq
aliases:
  full:
    - أحمد بن يحيى بن إسحاق
  kunya:
    - أبو الحسين
ids:
  tdv: ibnur-ravendi
sources:
  - work: kahhala
    at: 2/200
    for:
      - name
      - born
    says:
      died: 298
  - work: hadiyya
    at: 1/55
    for:
      - name
    says:
      died: 293
  - work: tdv
    at: ibnur-ravendi
    for:
      - name
review:
  status: model-labelled
