id: rukn-al-din-al-amidi
name:
  ar: ركن الدين العميدي
  en: Rukn al-Din al-Amidi
  translit: Rukn al-Dīn al-ʻAmīdī
died: 615
prominence: 2
school: hanafi
fields:
  - jurist
regions:
  - central-asia
aliases:
  full:
    - محمد بن محمد
  kunya:
    - أبو حامد
  nisba:
    - السمرقندي
ids:
  tdv: amidi-rukneddin
sources:
  - work: kahhala
    at: 11/287
    for:
      - name
      - died
  - work: hadiyya
    at: 2/109
    for:
      - name
      - died
  - work: tdv
    at: amidi-rukneddin
    for:
      - name
      - died
review:
  status: model-labelled
