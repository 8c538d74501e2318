id: al-shawkani
name:
  ar: الشوكاني
  en: al-Shawkani
  translit: al-Shawkānī
born: 1173
died: 1250
prominence: 4
fields:
  - jurist
  - traditionist
  - exegete
  - legal-theorist
regions:
  - yemen
aliases:
  full:
    - محمد بن علي بن محمد بن عبد الله
  nisba:
    - الشوكاني
    - الصنعاني
    - اليمني
ids:
  shamela: 100
  openiti: 1255Shawkani
  wikidata: Q4325822
  tdv: sevkani
note: Chief judge of Yemen, traditionist and advocate of independent legal reasoning.
sources:
  - work: kahhala
    at: 11/53
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/365
    for:
      - name
      - born
      - died
  - work: tdv
    at: sevkani
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
