id: ibn-battuta
name:
  ar: ابن بطوطة
  en: Ibn Battuta
  translit: Ibn Baṭṭūṭah
born: 703
died: 770 or 779
prominence: 5
school: maliki
tradition: sunni
fields:
  - traveller
regions:
  - morocco
  - south-asia
aliases:
  full:
    - محمد بن عبد الله بن محمد بن إبراهيم
  kunya:
    - أبو عبد الله
  laqab:
    - شمس الدين
  nisba:
    - اللواتي
    - الطنجي
ids:
  shamela: 763
  openiti: 0779IbnBattuta
  wikidata: Q7331
  viaf: "90635782"
  tdv: ibn-battuta
note: Traveller from Tangier who journeyed across Africa and Asia.
sources:
  - work: kahhala
    at: 10/235
    for:
      - name
      - born
    says:
      died: 779
  - work: hadiyya
    at: 2/169
    for:
      - name
      - born
    says:
      died: 779
  - work: zirikli
    at: ابن بطوطة
    for:
      - name
      - born
    says:
      died: 779
  - work: tdv
    at: ibn-battuta
    for:
      - name
    says:
      died: 770
review:
  status: model-labelled
