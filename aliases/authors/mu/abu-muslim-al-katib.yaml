id: abu-muslim-al-katib
name:
  ar: أبو مسلم الكاتب
  en: Abu Muslim al-Katib
  translit: Abū Muslim al-Kātib
died: 399
prominence: 1
fields:
  - traditionist
regions:
  - egypt
aliases:
  full:
    - محمد بن أحمد بن علي
  nisba:
    - البغدادي
ids:
  openiti: 0399AbuMuslimBaghdadi
sources:
  - work: openiti
    at: 0399AbuMuslimBaghdadi
    for:
      - name
      - died
review:
  status: model-labelled
