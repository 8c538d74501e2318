id: ala-al-din-al-qunawi
name:
  ar: علاء الدين القونوي
  en: Ala al-Din al-Qunawi
  translit: ʻAlāʼ al-Dīn al-Qūnawī
born: 668
died: 729
prominence: 2
school: shafii
fields:
  - jurist
regions:
  - egypt
  - syria
aliases:
  full:
    - علي بن إسماعيل بن يوسف
  kunya:
    - أبو الحسن
ids:
  tdv: konevi-alaeddin
sources:
  - work: kahhala
    at: 7/37
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/717
    for:
      - name
      - born
      - died
  - work: tdv
    at: konevi-alaeddin
    for:
      - name
      - died
review:
  status: model-labelled
