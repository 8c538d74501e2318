id: abd-al-jabbar-al-kharaqi
name:
  ar: عبد الجبار الخرقي
  en: Abd al-Jabbar al-Kharaqi
  translit: ʻAbd al-Jabbār al-Kharaqī
died: 553
prominence: 2
fields:
  - astronomer
regions:
  - khurasan
aliases:
  full:
    - عبد الجبار بن عبد الجبار بن محمد
  kunya:
    - أبو محمد
  nisba:
    - الثابتي
    - المروزي
ids:
  openiti: 0533Kharaqi
  tdv: haraki
sources:
  - work: kahhala
    at: 5/80
    for:
      - name
      - died
  - work: hadiyya
    at: 1/499
    for:
      - name
      - died
  - work: tdv
    at: haraki
    for:
      - name
      - died
  - work: fihrist
    at: person_90056192
    for:
      - name
  - work: openiti
    at: 0533Kharaqi
    for:
      - name
review:
  status: model-labelled
