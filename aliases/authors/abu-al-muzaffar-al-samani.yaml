id: abu-al-muzaffar-al-samani
name:
  ar: أبو المظفر السمعاني
  en: Abu al-Muzaffar al-Sam'ani
died: 489
prominence: 3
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
review:
  status: model-labelled
