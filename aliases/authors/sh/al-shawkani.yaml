id: al-shawkani
name:
  ar: الشوكاني
  en: al-Shawkani
  translit: al-Shawkānī
born: 1173
died: 1250
prominence: 4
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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
