id: abu-al-muzaffar-al-samani
name:
  ar: أبو المظفر السمعاني
  en: Abu al-Muzaffar al-Sam'ani
  translit: Abū al-Muẓaffar al-Samʻānī
born: 426
died: 489
prominence: 3
school: shafii
tradition: sunni
fields:
  - jurist
  - exegete
  - legal-theorist
regions:
  - khurasan
aliases:
  known-as:
    - السمعاني
    - ابن السمعاني
  full:
    - منصور بن محمد بن عبد الجبار
  kunya:
    - أبو المظفر
  nisba:
    - السمعاني
    - المروزي
    - التميمي
    - الشافعي
ids:
  shamela: 1013
  openiti: 0489IbnMuhammadSamcani
  wikidata: Q12177831
  tdv: semani-ebul-muzaffer
note: Jurist and exegete of Merv, grandfather of the author of al-Ansab.
sources:
  - work: kahhala
    at: 13/20
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/473
    for:
      - name
      - born
      - died
      - school
  - work: zirikli
    at: أبو المظفر السمعاني
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: semani-ebul-muzaffer
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
