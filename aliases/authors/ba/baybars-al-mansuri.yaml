id: baybars-al-mansuri
name:
  ar: بيبرس المنصوري
  en: Baybars al-Mansuri
  translit: Baybars al-Manṣūrī
died: 725
prominence: 2
fields:
  - historian
  - statesman
regions:
  - egypt
aliases:
  known-as:
    - بيبرس الدوادار
  laqab:
    - ركن الدين
ids:
  openiti: 0725BaybarsMansuri
  tdv: baybars
sources:
  - work: kahhala
    at: 3/85
    for:
      - name
      - died
  - work: hadiyya
    at: 1/233
    for:
      - name
      - died
  - work: openiti
    at: 0725BaybarsMansuri
    for:
      - name
      - died
  - work: tdv
    at: baybars
    for:
      - name
      - died
  - work: fihrist
    at: person_90041030
    for:
      - name
review:
  status: model-labelled
