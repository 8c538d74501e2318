id: abu-al-layth-al-samarqandi
name:
  ar: أبو الليث السمرقندي
  en: Abu al-Layth al-Samarqandi
  translit: Abū al-Layth al-Samarqandī
died: 373
prominence: 3
school: hanafi
tradition: sunni
fields:
  - jurist
  - exegete
regions:
  - central-asia
aliases:
  known-as:
    - السمرقندي
    - الفقيه أبو الليث
  full:
    - نصر بن محمد بن أحمد بن إبراهيم
  kunya:
    - أبو الليث
  nisba:
    - السمرقندي
    - الحنفي
ids:
  shamela: 101
  openiti: 0373AbuLaythSamarqandi
  wikidata: Q938348
  viaf: "51676273"
  tdv: semerkandi-ebul-leys
sources:
  - work: kahhala
    at: 13/91
    for:
      - name
    says:
      died: 393
  - work: hadiyya
    at: 2/490
    for:
      - name
      - died
      - school
  - work: tdv
    at: semerkandi-ebul-leys
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
