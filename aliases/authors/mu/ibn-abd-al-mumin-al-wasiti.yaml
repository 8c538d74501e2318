id: ibn-abd-al-mumin-al-wasiti
name:
  ar: ابن عبد المؤمن الواسطي
  en: Ibn Abd al-Mu'min al-Wasiti
died: 741
prominence: 1
aliases:
  known-as:
    - أبو محمد الواسطي
  full:
    - عبد الله بن عبد المؤمن بن الوجيه
  kunya:
    - أبو محمد
ids:
  shamela: 2498
  openiti: 0741CabdAllahWasiti
  tdv: ibnul-vecih
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
