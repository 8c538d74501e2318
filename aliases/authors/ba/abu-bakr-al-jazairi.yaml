id: abu-bakr-al-jazairi
name:
  ar: أبو بكر الجزائري
  en: Abu Bakr al-Jaza'iri
  translit: Abū Bakr al-Jazāʼirī
born: about 1340
died: 1439
prominence: 3
tradition: sunni
fields:
  - preacher
  - exegete
regions:
  - hijaz
  - maghrib
aliases:
  known-as:
    - أبو بكر جابر الجزائري
  full:
    - جابر بن موسى بن عبد القادر
  kunya:
    - أبو بكر
  nisba:
    - الجزائري
ids:
  shamela: 127
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
