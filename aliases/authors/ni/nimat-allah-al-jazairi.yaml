id: nimat-allah-al-jazairi
name:
  ar: نعمة الله الجزائري
  en: Ni'mat Allah al-Jaza'iri
died: 1112
prominence: 2
tradition: twelver
regions:
  - iran
teachers:
  - muhammad-baqir-al-majlisi
ids:
  openiti: 1112NicmatAllahJazairi
  tdv: nimetullah-el-cezairi
sources:
  - work: tdv
    for:
      - died
      - teachers
review:
  status: model-labelled
