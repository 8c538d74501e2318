id: jarir
name:
  ar: جرير
  en: Jarir
  translit: Jarīr
born: about 30
died: 110
prominence: 4
regions:
  - najd
  - iraq
aliases:
  full:
    - جرير بن عطية بن الخطفى
  kunya:
    - أبو حزرة
  nisba:
    - اليربوعي
    - التميمي
ids:
  shamela: 2959
  openiti: 0110JarirShacir
  wikidata: Q912031
  viaf: "90074325"
  lc: n82232336
  tdv: cerir-b-atiyye
note: Umayyad poet, known for his exchanges of satires with al-Farazdaq and al-Akhtal.
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
