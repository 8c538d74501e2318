id: ibn-abd-al-munim-al-himyari
name:
  ar: ابن عبد المنعم الحميري
  en: Ibn Abd al-Mun'im al-Himyari
died: 900 or 727
prominence: 2
aliases:
  known-as:
    - الحميري
  full:
    - محمد بن عبد الله بن عبد المنعم
  kunya:
    - أبو عبد الله
  nisba:
    - الحميري
ids:
  shamela: 697
  openiti: 0900IbnCabdMuncimHimyari
  wikidata: Q3607504
  tdv: himyeri-ibn-abdulmunim
note: Catalogues give 900 for his death, but much modern scholarship places him in the eighth century.
sources:
  - work: kahhala
    at: 11/238
    for:
      - name
    says:
      died: 900
  - work: tdv
    at: himyeri-ibn-abdulmunim
    for:
      - name
    says:
      died: 727
review:
  status: model-labelled
