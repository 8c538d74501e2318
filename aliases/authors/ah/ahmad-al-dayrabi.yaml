id: ahmad-al-dayrabi
name:
  ar: أحمد الديربي
  en: Ahmad al-Dayrabi
  translit: Aḥmad al-Dayrabī
died: 1151
prominence: 2
school: shafii
fields:
  - jurist
regions:
  - egypt
aliases:
  full:
    - أحمد بن عمر
  kunya:
    - أبو العباس
  nisba:
    - الغنيمي
ids:
  tdv: deyrebi
sources:
  - work: kahhala
    at: 2/30
    for:
      - name
      - died
  - work: hadiyya
    at: 1/172
    for:
      - name
      - died
  - work: tdv
    at: deyrebi
    for:
      - name
      - died
review:
  status: model-labelled
