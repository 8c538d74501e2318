id: abd-allah-ibn-salih-katib-al-layth
name:
  ar: عبد الله بن صالح كاتب الليث
  en: Abd Allah ibn Salih Katib al-Layth
died: 223
prominence: 2
regions:
  - egypt
teachers:
  - al-layth-ibn-sad
aliases:
  full:
    - عبد الله بن صالح بن محمد بن مسلم
  kunya:
    - أبو صالح
  nisba:
    - الجهني
    - المصري
  epithet:
    - كاتب الليث
ids:
  shamela: 1298
  openiti: 0223IbnSalihKatibLayth
  tdv: abdullah-b-salih-el-misri
sources:
  - work: taqrib
    at: "3388"
    for:
      - name
    says:
      died: 222
  - work: tdv
    at: abdullah-b-salih-el-misri
    for:
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
