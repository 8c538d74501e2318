id: al-abbas-ibn-al-ahnaf
name:
  ar: العباس بن الأحنف
  en: al-Abbas ibn al-Ahnaf
  translit: al-ʻAbbās ibn al-Aḥnaf
died: about 192
prominence: 3
fields:
  - poet
regions:
  - iraq
aliases:
  full:
    - العباس بن الأحنف بن الأسود
ids:
  openiti: 0192IbnAhnaf
  tdv: ibnul-ahnef
sources:
  - work: kahhala
    at: 5/59
    for:
      - name
      - aliases
    says:
      died: 192
  - work: hadiyya
    at: 1/436
    for:
      - name
    says:
      died: 192
  - work: tdv
    at: ibnul-ahnef
    for:
      - name
review:
  status: model-labelled
