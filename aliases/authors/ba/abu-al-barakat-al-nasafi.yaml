id: abu-al-barakat-al-nasafi
name:
  ar: أبو البركات النسفي
  en: Abu al-Barakat al-Nasafi
  translit: Abū al-Barakāt al-Nasafī
died: 710
prominence: 4
school: hanafi
tradition: sunni
theology: maturidi
fields:
  - jurist
  - exegete
  - legal-theorist
regions:
  - central-asia
aliases:
  known-as:
    - النسفي
    - حافظ الدين النسفي
  full:
    - عبد الله بن أحمد بن محمود
  kunya:
    - أبو البركات
  laqab:
    - حافظ الدين
  nisba:
    - النسفي
    - الحنفي
ids:
  shamela: 105
  openiti: 0710IbnAhmadHafizDinNasafi
  wikidata: Q12223449
  viaf: "79506400"
  lc: n82144374
  tdv: nesefi-ebul-berekat
note: Hafiz al-Din, Hanafi jurist and exegete, not the author of the Nasafi Creed.
sources:
  - work: kahhala
    at: 6/32
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/464
    for:
      - name
      - died
      - school
  - work: tdv
    at: nesefi-ebul-berekat
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
