id: ibn-abd-al-mumin-al-wasiti
name:
  ar: ابن عبد المؤمن الواسطي
  en: Ibn Abd al-Mu'min al-Wasiti
born: 671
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
  - work: kahhala
    at: 6/79
    for:
      - name
      - born
    says:
      died: 740
  - work: hadiyya
    at: 1/464
    for:
      - name
    says:
      died: 740
  - work: zirikli
    at: أبو محمد الواسطي
    for:
      - born
      - died
  - work: tdv
    at: ibnul-vecih
    for:
      - born
  - work: shamela
    for:
      - died
review:
  status: model-labelled
