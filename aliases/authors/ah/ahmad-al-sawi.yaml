id: ahmad-al-sawi
name:
  ar: أحمد الصاوي
  en: Ahmad al-Sawi
  translit: Aḥmad al-Ṣāwī
born: 1175
died: 1241
prominence: 3
school: maliki
tradition: sunni
regions:
  - egypt
teachers:
  - al-dardir
  - al-dasuqi
  - al-amir-al-kabir
aliases:
  known-as:
    - الصاوي
  full:
    - أحمد بن محمد
  kunya:
    - أبو العباس
  nisba:
    - الصاوي
    - الخلوتي
    - المالكي
ids:
  shamela: 576
  openiti: 1241IbnMuhammadKhalwatiSawi
  tdv: savi-ahmed-b-muhammed
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
