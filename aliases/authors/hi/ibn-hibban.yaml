id: ibn-hibban
name:
  ar: ابن حبان
  en: Ibn Hibban
  translit: Ibn Ḥibbān
born: about 270
died: 354
prominence: 4
school: shafii
tradition: sunni
regions:
  - khurasan
teachers:
  - ibn-khuzayma
  - abu-yala-al-mawsili
  - al-nasai
aliases:
  full:
    - محمد بن حبان بن أحمد بن حبان
  kunya:
    - أبو حاتم
  nisba:
    - البستي
    - التميمي
    - الدارمي
ids:
  shamela: 235
  openiti: 0354IbnHibbanBusti
  wikidata: Q4794354
  tdv: ibn-hibban
note: Traditionist and critic of transmitters from Bust.
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
      - teachers
review:
  status: model-labelled
