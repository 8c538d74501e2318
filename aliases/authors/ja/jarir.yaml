id: jarir
name:
  ar: جرير
  en: Jarir
  translit: Jarīr
born: about 30
died: 110
prominence: 4
fields:
  - poet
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
  - work: kahhala
    at: 3/129
    for:
      - name
      - died
    says:
      born: 28
  - work: hadiyya
    at: 1/251
    for:
      - name
    says:
      died: 111
  - work: tdv
    at: cerir-b-atiyye
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
