id: al-maturidi
name:
  ar: الماتريدي
  en: al-Maturidi
  translit: al-Māturīdī
died: 333
prominence: 5
school: hanafi
tradition: sunni
theology: maturidi
fields:
  - theologian
  - exegete
regions:
  - central-asia
aliases:
  full:
    - محمد بن محمد بن محمود
  kunya:
    - أبو منصور
  nisba:
    - الماتريدي
    - السمرقندي
    - الحنفي
  epithet:
    - إمام الهدى
ids:
  shamela: 1703
  openiti: 0333AbuMansurMaturidi
  wikidata: Q12827721
  tdv: maturidi
note: Theologian and exegete of Samarqand, eponym of the Maturidi school.
sources:
  - work: kahhala
    at: 11/300
    for:
      - name
      - died
  - work: hadiyya
    at: 2/36
    for:
      - name
      - died
      - school
  - work: tdv
    at: maturidi
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
