id: bibi-al-harthamiyya
name:
  ar: بيبى الهرثمية
  en: Bibi al-Harthamiyya
born: 387
died: 477
prominence: 1
regions:
  - khurasan
teachers:
  - ibn-abi-shurayh
aliases:
  full:
    - بيبى بنت عبد الصمد بن علي بن محمد
  kunya:
    - أم الفضل
  nisba:
    - الهرثمية
    - الهروية
ids:
  shamela: 1619
  openiti: 0477BibiHarawiyya
sources:
  - work: kahhala
    at: 13/377
    for:
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
