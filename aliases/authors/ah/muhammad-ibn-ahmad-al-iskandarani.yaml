id: muhammad-ibn-ahmad-al-iskandarani
name:
  ar: محمد بن أحمد الإسكندراني
  en: Muhammad ibn Ahmad al-Iskandarani
  translit: Muḥammad ibn Aḥmad al-Iskandarānī
died: 1306
prominence: 2
fields:
  - physician
  - exegete
regions:
  - syria
aliases:
  full:
    - محمد بن أحمد
  nisba:
    - الدمشقي
ids:
  tdv: iskenderani-muhammed-b-ahmed
sources:
  - work: kahhala
    at: 9/51
    for:
      - name
    says:
      died: 1305
  - work: kahhala
    at: 8/233
    for:
      - name
      - died
  - work: hadiyya
    at: 2/388
    for:
      - name
    says:
      died: 1307
  - work: tdv
    at: iskenderani-muhammed-b-ahmed
    for:
      - name
      - died
  - work: fihrist
    at: person_29403242
    for:
      - name
review:
  status: model-labelled
