id: ibn-al-ashtarkuni
name:
  ar: ابن الأشتركوني
  en: Ibn al-Ashtarkuni
  translit: Ibn al-Ashtarkūnī
died: 538
prominence: 2
fields:
  - litterateur
  - philologist
regions:
  - andalus
aliases:
  full:
    - محمد بن يوسف بن عبد الله
  kunya:
    - أبو الطاهر
  nisba:
    - التميمي
    - السرقسطي
ids:
  tdv: esterkuni
sources:
  - work: kahhala
    at: 12/129
    for:
      - name
      - died
  - work: hadiyya
    at: 2/89
    for:
      - name
      - died
  - work: tdv
    at: esterkuni
    for:
      - name
      - died
review:
  status: model-labelled
