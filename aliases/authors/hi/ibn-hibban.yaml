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
fields:
  - traditionist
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
  - work: kahhala
    at: 9/173
    for:
      - name
      - died
      - school
    says:
      born: 270
  - work: hadiyya
    at: 2/44
    for:
      - name
      - died
  - work: tdv
    at: ibn-hibban
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
