id: kamal-al-din-al-damiri
name:
  ar: كمال الدين الدميري
  en: Kamal al-Din al-Damiri
  translit: Kamāl al-Dīn al-Damīrī
born: 742
died: 808
prominence: 3
school: shafii
tradition: sunni
fields:
  - litterateur
  - jurist
  - naturalist
regions:
  - egypt
teachers:
  - al-isnawi
aliases:
  known-as:
    - الدميري
  full:
    - محمد بن موسى بن عيسى
  kunya:
    - أبو البقاء
  laqab:
    - كمال الدين
  nisba:
    - الدميري
    - الشافعي
ids:
  shamela: 1790
  openiti: 0808MuhammadDamiri
  wikidata: Q330616
  viaf: "90046250"
  tdv: demiri
sources:
  - work: kahhala
    at: 12/65
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 2/178
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: demiri
    for:
      - born
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
