id: abd-al-razzaq-al-muqarram
name:
  ar: عبد الرزاق المقرم
  en: Abd al-Razzaq al-Muqarram
  translit: ʻAbd al-Razzāq al-Muqarram
died: 1391
prominence: 1
tradition: twelver
fields:
  - historian
regions:
  - iraq
aliases:
  nisba:
    - الموسوي
ids:
  openiti: 1391CabdRazzaqMuqarrim
sources:
  - work: openiti
    at: 1391CabdRazzaqMuqarrim
    for:
      - name
      - died
review:
  status: model-labelled
