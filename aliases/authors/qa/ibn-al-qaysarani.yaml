id: ibn-al-qaysarani
name:
  ar: ابن القيسراني
  en: Ibn al-Qaysarani
died: 507
prominence: 2
aliases:
  known-as:
    - ابن طاهر المقدسي
    - محمد بن طاهر المقدسي
  full:
    - محمد بن طاهر بن علي
  kunya:
    - أبو الفضل
  nisba:
    - المقدسي
    - الشيباني
ids:
  shamela: 470
  openiti: 0507IbnQaysarani
  wikidata: Q57422105
  tdv: ibnul-kayserani
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
