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
fields:
  - jurist
  - legal-theorist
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
  - work: kahhala
    at: 8/267
    for:
      - name
      - school
    says:
      died: 490
  - work: hadiyya
    at: 2/76
    for:
      - name
      - died
      - school
  - work: tdv
    at: serahsi-semsuleimme
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
