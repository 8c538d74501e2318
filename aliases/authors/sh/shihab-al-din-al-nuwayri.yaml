id: shihab-al-din-al-nuwayri
name:
  ar: شهاب الدين النويري
  en: Shihab al-Din al-Nuwayri
  translit: Shihāb al-Dīn al-Nuwayrī
born: 677
died: 733
prominence: 3
school: shafii
tradition: sunni
fields:
  - litterateur
  - historian
regions:
  - egypt
aliases:
  known-as:
    - النويري
  full:
    - أحمد بن عبد الوهاب بن محمد
  laqab:
    - شهاب الدين
  nisba:
    - النويري
    - البكري
ids:
  shamela: 796
  openiti: 0733Nuwayri
  wikidata: Q288067
  viaf: "79124695"
  tdv: nuveyri-ahmed-b-abdulvehhab
sources:
  - work: kahhala
    at: 1/306
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/108
    for:
      - name
      - died
  - work: tdv
    at: nuveyri-ahmed-b-abdulvehhab
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
