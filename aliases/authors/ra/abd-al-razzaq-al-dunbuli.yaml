id: abd-al-razzaq-al-dunbuli
name:
  ar: عبد الرزاق الدنبلي
  en: Abd al-Razzaq al-Dunbuli
  translit: ʻAbd al-Razzāq al-Dunbulī
died: 1243
prominence: 2
fields:
  - historian
  - poet
regions:
  - iran
aliases:
  full:
    - عبد الرزاق بن نجف قلي
ids:
  openiti: 1243CabdRazzaqDunbuli
  tdv: dunbuli
sources:
  - work: hadiyya
    at: 1/568
    for:
      - name
      - died
  - work: openiti
    at: 1243CabdRazzaqDunbuli
    for:
      - name
      - died
  - work: tdv
    at: dunbuli
    for:
      - name
      - died
  - work: fihrist
    at: person_314818289
    for:
      - name
review:
  status: model-labelled
