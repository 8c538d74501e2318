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
theology: ashari
fields:
  - exegete
  - jurist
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
  - work: kahhala
    at: 2/111
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/184
    for:
      - name
      - died
      - school
  - work: tdv
    at: savi-ahmed-b-muhammed
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
