id: al-zawzani
name:
  ar: الزوزني
  en: al-Zawzani
  translit: al-Zawzanī
died: 486
prominence: 3
fields:
  - philologist
regions:
  - khurasan
aliases:
  full:
    - الحسين بن أحمد بن الحسين
  kunya:
    - أبو عبد الله
  nisba:
    - الزوزني
ids:
  shamela: 951
  openiti: 0486IbnAhmadZuzani
  wikidata: Q124745978
  viaf: "32149636"
  tdv: zevzeni-huseyin-b-ahmed
sources:
  - work: kahhala
    at: 3/309
    for:
      - name
      - died
  - work: hadiyya
    at: 1/310
    for:
      - name
      - died
  - work: zirikli
    at: الزوزني، أبو عبد الله
    for:
      - name
      - died
  - work: tdv
    at: zevzeni-huseyin-b-ahmed
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
