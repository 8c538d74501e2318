id: abd-al-sattar-al-dihlawi
name:
  ar: عبد الستار الدهلوي
  en: Abd al-Sattar al-Dihlawi
  translit: ʻAbd al-Sattār al-Dihlawī
born: 1286
died: 1355
prominence: 2
school: hanafi
fields:
  - historian
  - traditionist
regions:
  - hijaz
aliases:
  full:
    - عبد الستار بن عبد الوهاب بن خدايار
  kunya:
    - أبو الفيض
  nisba:
    - البكري
    - الصديقي
sources:
  - work: kahhala
    at: 5/221
    for:
      - name
      - born
      - died
review:
  status: model-labelled
