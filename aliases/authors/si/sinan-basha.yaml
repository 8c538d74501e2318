id: sinan-basha
name:
  ar: سنان باشا
  en: Sinan Basha
  translit: Sinān Bāshā
died: 891
prominence: 2
school: hanafi
fields:
  - sufi
  - statesman
regions:
  - anatolia
aliases:
  known-as:
    - خواجه باشا
  full:
    - يوسف بن خضر بك بن جلال الدين
  laqab:
    - سنان الدين
  regional:
    - Sinan Paşa
ids:
  tdv: sinan-pasa
sources:
  - work: kahhala
    at: 13/296
    for:
      - name
      - died
  - work: hadiyya
    at: 2/562
    for:
      - name
      - died
  - work: tdv
    at: sinan-pasa
    for:
      - name
      - died
review:
  status: model-labelled
