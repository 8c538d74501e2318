id: nimat-allah-al-jazairi
name:
  ar: نعمة الله الجزائري
  en: Ni'mat Allah al-Jaza'iri
born: 1050
died: 1112
prominence: 2
tradition: twelver
regions:
  - iran
teachers:
  - muhammad-baqir-al-majlisi
aliases:
  full:
    - نعمة الله بن عبد الله بن محمد
ids:
  openiti: 1112NicmatAllahJazairi
  tdv: nimetullah-el-cezairi
sources:
  - work: kahhala
    at: 13/110
    for:
      - name
      - aliases
      - born
      - died
  - work: hadiyya
    at: 2/497
    for:
      - name
      - born
      - died
  - work: tdv
    at: nimetullah-el-cezairi
    for:
      - name
      - born
      - died
      - teachers
review:
  status: model-labelled
