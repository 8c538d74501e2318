id: abu-amr-al-dani
name:
  ar: أبو عمرو الداني
  en: Abu Amr al-Dani
  translit: Abū ʻAmr al-Dānī
born: 371
died: 444
prominence: 4
school: maliki
tradition: sunni
fields:
  - reciter
regions:
  - andalus
aliases:
  known-as:
    - الداني
  full:
    - عثمان بن سعيد بن عثمان
  kunya:
    - أبو عمرو
  nisba:
    - الداني
    - القرطبي
    - الأندلسي
    - الأموي
ids:
  shamela: 45
  openiti: 0444AbuCamrDani
  wikidata: Q6820659
  tdv: dani
note: Andalusi authority on the readings and orthography of the Qur'an.
sources:
  - work: kahhala
    at: 6/254
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/653
    for:
      - name
      - died
    says:
      born: 372
  - work: tdv
    at: dani
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
