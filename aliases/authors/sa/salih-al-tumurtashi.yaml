id: salih-al-tumurtashi
name:
  ar: صالح التمرتاشي
  en: Salih al-Tumurtashi
  translit: Ṣāliḥ al-Tumurtāshī
born: 980
died: 1055
prominence: 2
school: hanafi
fields:
  - jurist
regions:
  - palestine
aliases:
  full:
    - صالح بن محمد بن عبد الله
  nisba:
    - الغزي
ids:
  tdv: timurtasi-salih-b-muhammed
sources:
  - work: kahhala
    at: 5/11
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/423
    for:
      - name
      - born
      - died
  - work: tdv
    at: timurtasi-salih-b-muhammed
    for:
      - name
      - born
      - died
review:
  status: model-labelled
