id: fath-allah-al-bayluni
name:
  ar: فتح الله البيلوني
  en: Fath Allah al-Bayluni
  translit: Fatḥ Allāh al-Baylūnī
born: 977
died: 1042
prominence: 1
school: shafii
regions:
  - syria
aliases:
  full:
    - فتح الله بن محمود بن محمد
  nisba:
    - العمري
    - الحلبي
sources:
  - work: kahhala
    at: 8/53
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/815
    for:
      - name
      - born
      - died
review:
  status: model-labelled
