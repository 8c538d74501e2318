id: al-muhassin-al-tanukhi
name:
  ar: المحسن التنوخي
  en: al-Muhassin al-Tanukhi
  translit: al-Muḥassin al-Tanūkhī
born: 327
died: 384
prominence: 3
school: hanafi
fields:
  - litterateur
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
  - work: kahhala
    at: 8/185
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/5
    for:
      - name
      - born
      - died
  - work: zirikli
    at: القاضي التنوخي
    for:
      - name
      - born
      - died
  - work: tdv
    at: tenuhi-ebu-ali
    for:
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
