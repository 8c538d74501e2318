id: abd-al-ghani-ibn-said-al-azdi
name:
  ar: عبد الغني بن سعيد الأزدي
  en: Abd al-Ghani ibn Sa'id al-Azdi
born: 332
died: 409
prominence: 2
regions:
  - egypt
teachers:
  - al-daraqutni
aliases:
  full:
    - عبد الغني بن سعيد بن علي
  kunya:
    - أبو محمد
  nisba:
    - الأزدي
    - المصري
ids:
  shamela: 287
  openiti: 0409CabdGhaniAzdi
  tdv: abdulgani-el-ezdi
sources:
  - work: kahhala
    at: 5/273
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/589
    for:
      - name
      - died
    says:
      born: 333
  - work: zirikli
    at: أبو محمد الأزدي
    for:
      - name
      - born
      - died
  - work: tdv
    at: abdulgani-el-ezdi
    for:
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
