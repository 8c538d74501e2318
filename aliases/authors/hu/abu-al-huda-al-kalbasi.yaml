id: abu-al-huda-al-kalbasi
name:
  ar: أبو الهدى الكلباسي
  en: Abu al-Huda al-Kalbasi
  translit: Abū al-Hudá al-Kalbāsī
died: 1356
prominence: 1
tradition: twelver
fields:
  - traditionist
regions:
  - iran
ids:
  openiti: 1356AbuHudaKalbasi
sources:
  - work: openiti
    at: 1356AbuHudaKalbasi
    for:
      - name
      - died
review:
  status: model-labelled
