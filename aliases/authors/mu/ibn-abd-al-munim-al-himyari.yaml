id: ibn-abd-al-munim-al-himyari
name:
  ar: ابن عبد المنعم الحميري
  en: Ibn Abd al-Mun'im al-Himyari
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
note: Catalogues give 900 for his death, but much modern scholarship places him in the eighth century.
review:
  status: model-labelled
