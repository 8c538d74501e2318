id: muhammad-ibn-hammam-al-iskafi
name:
  ar: محمد بن همام الإسكافي
  en: Muhammad ibn Hammam al-Iskafi
  translit: Muḥammad ibn Hammām al-Iskāfī
died: 336
prominence: 2
tradition: twelver
fields:
  - traditionist
regions:
  - iraq
aliases:
  full:
    - محمد بن همام بن سهيل
  kunya:
    - أبو علي
ids:
  openiti: 0336IbnHumamIskafi
sources:
  - work: kahhala
    at: 12/93
    for:
      - name
      - died
  - work: kahhala
    at: 9/119
    for:
      - name
      - died
  - work: hadiyya
    at: 2/39
    for:
      - name
      - died
  - work: openiti
    at: 0336IbnHumamIskafi
    for:
      - name
      - died
review:
  status: model-labelled
