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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
      - teachers
review:
  status: model-labelled
