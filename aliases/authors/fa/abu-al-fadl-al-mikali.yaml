id: abu-al-fadl-al-mikali
name:
  ar: أبو الفضل الميكالي
  en: Abu al-Fadl al-Mikali
  translit: Abū al-Faḍl al-Mīkālī
died: 436
prominence: 2
fields:
  - litterateur
  - poet
regions:
  - khurasan
aliases:
  full:
    - عبيد الله بن أحمد بن علي
ids:
  openiti: 0436AbuFadlMikali
sources:
  - work: kahhala
    at: 6/32
    for:
      - name
  - work: kahhala
    at: 6/237
    for:
      - name
      - died
  - work: hadiyya
    at: 1/648
    for:
      - name
  - work: fihrist
    at: person_16413849
    for:
      - name
  - work: openiti
    at: 0436AbuFadlMikali
    for:
      - name
      - died
review:
  status: model-labelled
