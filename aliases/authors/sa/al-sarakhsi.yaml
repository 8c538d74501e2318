id: al-sarakhsi
name:
  ar: السرخسي
  en: al-Sarakhsi
  translit: al-Sarakhsī
born: about 400
died: 483
prominence: 4
school: hanafi
tradition: sunni
regions:
  - central-asia
teachers:
  - al-sughdi
aliases:
  known-as:
    - شمس الأئمة السرخسي
  full:
    - محمد بن أحمد بن أبي سهل
  kunya:
    - أبو بكر
  laqab:
    - شمس الأئمة
  nisba:
    - السرخسي
    - الحنفي
ids:
  shamela: 441
  openiti: 0483IbnAhmadSarakhsi
  wikidata: Q579171
  tdv: serahsi-semsuleimme
note: Hanafi jurist of Transoxiana who dictated much of his Mabsut in prison.
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
      - teachers
review:
  status: model-labelled
