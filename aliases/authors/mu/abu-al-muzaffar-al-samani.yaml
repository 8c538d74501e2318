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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
