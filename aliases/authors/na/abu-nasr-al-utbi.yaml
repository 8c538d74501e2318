id: abu-nasr-al-utbi
name:
  ar: أبو نصر العتبي
  en: Abu Nasr al-Utbi
  translit: Abū Naṣr al-ʻUtbī
died: 427 or 431
prominence: 3
fields:
  - historian
  - litterateur
regions:
  - khurasan
aliases:
  full:
    - محمد بن عبد الجبار
  nisba:
    - الرازي
ids:
  openiti: 0427AbuNasrCutbi
  viaf: "36806157"
  tdv: utbi-muhammed-b-abdulcebbar
sources:
  - work: kahhala
    at: 10/126
    for:
      - name
    says:
      died: 427
  - work: hadiyya
    at: 2/68
    for:
      - name
    says:
      died: 431
  - work: openiti
    at: 0427AbuNasrCutbi
    for:
      - name
    says:
      died: 427
  - work: tdv
    at: utbi-muhammed-b-abdulcebbar
    for:
      - name
    says:
      died: 427
  - work: fihrist
    at: person_36806157
    for:
      - name
review:
  status: model-labelled
