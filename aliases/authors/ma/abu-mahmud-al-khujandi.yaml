id: abu-mahmud-al-khujandi
name:
  ar: أبو محمود الخجندي
  en: Abu Mahmud al-Khujandi
  translit: Abū Maḥmūd al-Khujandī
died: about 390
prominence: 2
fields:
  - astronomer
  - mathematician
regions:
  - iran
aliases:
  full:
    - حامد بن الخضر
ids:
  tdv: hucendi-hamid-b-hidir
sources:
  - work: tdv
    at: hucendi-hamid-b-hidir
    for:
      - name
review:
  status: model-labelled
