id: ibn-al-qaysarani
name:
  ar: ابن القيسراني
  en: Ibn al-Qaysarani
born: 448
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
  - work: kahhala
    at: 10/98
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/82
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibnul-kayserani
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
