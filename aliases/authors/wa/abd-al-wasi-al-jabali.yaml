id: abd-al-wasi-al-jabali
name:
  ar: عبد الواسع الجبلي
  en: Abd al-Wasi al-Jabali
  translit: ʻAbd al-Wāsiʻ al-Jabalī
died: 555
prominence: 2
fields:
  - poet
regions:
  - khurasan
aliases:
  full:
    - عبد الواسع بن عبد الجامع
ids:
  tdv: abdulvasi-i-cebeli
sources:
  - work: tdv
    at: abdulvasi-i-cebeli
    for:
      - name
      - died
  - work: fihrist
    at: person_68384364
    for:
      - name
review:
  status: model-labelled
