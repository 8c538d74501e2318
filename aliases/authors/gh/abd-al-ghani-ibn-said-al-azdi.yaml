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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
      - teachers
review:
  status: model-labelled
