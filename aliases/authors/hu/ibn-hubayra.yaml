id: ibn-hubayra
name:
  ar: ابن هبيرة
  en: Ibn Hubayra
  translit: Ibn Hubayrah
born: 499
died: 560
prominence: 3
school: hanbali
tradition: sunni
fields:
  - statesman
  - jurist
regions:
  - iraq
teachers:
  - ibn-abi-yala
  - al-jawaliqi
aliases:
  known-as:
    - الوزير ابن هبيرة
  full:
    - يحيى بن محمد بن هبيرة
  kunya:
    - أبو المظفر
  laqab:
    - عون الدين
  nisba:
    - الشيباني
    - الذهلي
    - الحنبلي
ids:
  shamela: 1688
  openiti: 0560WazirIbnHubayraShaybani
  wikidata: Q2874698
  viaf: "79380356"
  tdv: ibn-hubeyre-ebul-muzaffer
sources:
  - work: kahhala
    at: 13/228
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 2/521
    for:
      - name
      - died
      - school
    says:
      born: 497
  - work: tdv
    at: ibn-hubeyre-ebul-muzaffer
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
