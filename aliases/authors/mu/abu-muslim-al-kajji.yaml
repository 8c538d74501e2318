id: abu-muslim-al-kajji
name:
  ar: أبو مسلم الكجي
  en: Abu Muslim al-Kajji
  translit: Abū Muslim al-Kajjī
died: 292
prominence: 2
fields:
  - traditionist
regions:
  - iraq
aliases:
  full:
    - إبراهيم بن عبد الله بن مسلم
  nisba:
    - البصري
ids:
  tdv: kecci
sources:
  - work: kahhala
    at: 1/55
    for:
      - name
      - died
  - work: hadiyya
    at: 1/4
    for:
      - name
      - died
  - work: tdv
    at: kecci
    for:
      - name
      - died
review:
  status: model-labelled
