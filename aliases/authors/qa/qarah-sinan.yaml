id: qarah-sinan
name:
  ar: قره سنان
  en: Qarah Sinan
  translit: Qarah Sinān
died: about 885
prominence: 2
school: hanafi
regions:
  - anatolia
aliases:
  regional:
    - Kara Sinan
ids:
  tdv: kara-sinan
sources:
  - work: tdv
    at: kara-sinan
    for:
      - name
review:
  status: model-labelled
