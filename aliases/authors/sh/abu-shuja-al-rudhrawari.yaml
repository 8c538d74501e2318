id: abu-shuja-al-rudhrawari
name:
  ar: أبو شجاع الروذراوري
  en: Abu Shuja al-Rudhrawari
  translit: Abū Shujāʻ al-Rūdhrāwarī
born: 437
died: 488
prominence: 2
fields:
  - statesman
  - historian
regions:
  - iraq
aliases:
  full:
    - محمد بن الحسين بن محمد
  laqab:
    - ظهير الدين
ids:
  openiti: 0488ZahirDin
  tdv: ruzraveri
sources:
  - work: kahhala
    at: 9/256
    for:
      - name
      - born
    says:
      died: 487
  - work: hadiyya
    at: 2/77
    for:
      - name
      - born
      - died
  - work: openiti
    at: 0488ZahirDin
    for:
      - name
      - died
  - work: tdv
    at: ruzraveri
    for:
      - name
      - born
      - died
review:
  status: model-labelled
