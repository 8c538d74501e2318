id: ahmad-al-damanhuri
name:
  ar: أحمد الدمنهوري
  en: Ahmad al-Damanhuri
  translit: Aḥmad al-Damanhūrī
born: 1101
died: 1192
prominence: 2
fields:
  - jurist
  - logician
regions:
  - egypt
aliases:
  full:
    - أحمد بن عبد المنعم بن يوسف
  kunya:
    - أبو العباس
  nisba:
    - المذاهبي
ids:
  tdv: demenhuri
sources:
  - work: kahhala
    at: 1/303
    for:
      - name
      - born
      - died
  - work: tdv
    at: demenhuri
    for:
      - name
      - born
      - died
review:
  status: model-labelled
