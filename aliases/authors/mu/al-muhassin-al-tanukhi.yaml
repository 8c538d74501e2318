id: al-muhassin-al-tanukhi
name:
  ar: المحسن التنوخي
  en: al-Muhassin al-Tanukhi
  translit: al-Muḥassin al-Tanūkhī
born: 327
died: 384
prominence: 3
school: hanafi
regions:
  - iraq
teachers:
  - abu-al-faraj-al-isfahani
  - abu-bakr-al-suli
aliases:
  known-as:
    - التنوخي
    - القاضي التنوخي
  full:
    - المحسن بن علي بن محمد
  kunya:
    - أبو علي
  nisba:
    - التنوخي
    - البصري
ids:
  shamela: 795
  openiti: 0384MuhassinTanukhi
  viaf: "54298771"
  tdv: tenuhi-ebu-ali
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - born
      - died
review:
  status: model-labelled
