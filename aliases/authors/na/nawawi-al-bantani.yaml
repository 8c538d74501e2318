id: nawawi-al-bantani
name:
  ar: نووي البنتني
  en: Nawawi al-Bantani
  translit: Nawawī al-Bantanī
born: about 1230
died: 1314 or 1316
prominence: 3
school: shafii
tradition: sunni
fields:
  - jurist
  - exegete
regions:
  - hijaz
  - southeast-asia
teachers:
  - ahmad-zayni-dahlan
aliases:
  known-as:
    - نووي الجاوي
    - محمد نووي الجاوي
  full:
    - محمد نووي بن عمر
    - محمد بن عمر نووي
  kunya:
    - أبو عبد المعطي
  nisba:
    - البنتني
    - الجاوي
    - التناري
    - الشافعي
  regional:
    - Nawawi Banten
ids:
  shamela: 1326
  openiti: 1316IbnCumarBantaniJawi
  tdv: nevevi-muhammed-b-omer
note: Javanese scholar of Mecca, not the author of Riyad al-Salihin.
sources:
  - work: kahhala
    at: 11/87
    for:
      - name
    says:
      died: 1316
  - work: kahhala
    at: 12/83
    for:
      - name
      - school
    says:
      died: 1316
  - work: hadiyya
    at: 2/394
    for:
      - school
    says:
      died: 1315
  - work: tdv
    at: nevevi-muhammed-b-omer
    says:
      died: 1316
review:
  status: model-labelled
