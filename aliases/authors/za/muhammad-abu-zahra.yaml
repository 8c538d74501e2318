id: muhammad-abu-zahra
name:
  ar: محمد أبو زهرة
  en: Muhammad Abu Zahra
  translit: Muḥammad Abū Zahrah
born: about 1316
died: 1394
prominence: 3
tradition: sunni
fields:
  - jurist
regions:
  - egypt
aliases:
  known-as:
    - أبو زهرة
  full:
    - محمد بن أحمد بن مصطفى
ids:
  shamela: 1153
  openiti: 1394MuhammadAbuZahra
  wikidata: Q718677
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
