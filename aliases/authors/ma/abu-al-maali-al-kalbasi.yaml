id: abu-al-maali-al-kalbasi
name:
  ar: أبو المعالي الكلباسي
  en: Abu al-Ma'ali al-Kalbasi
  translit: Abū al-Maʻālī al-Kalbāsī
died: 1315
prominence: 1
school: jafari
tradition: twelver
fields:
  - jurist
regions:
  - iran
aliases:
  full:
    - محمد بن محمد إبراهيم
ids:
  openiti: 1315AbuMacaliKalbasi
sources:
  - work: openiti
    at: 1315AbuMacaliKalbasi
    for:
      - name
      - died
review:
  status: model-labelled
