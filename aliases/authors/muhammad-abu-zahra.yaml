id: muhammad-abu-zahra
name:
  ar: محمد أبو زهرة
  en: Muhammad Abu Zahra
died: 1394
prominence: 3
aliases:
  known-as:
    - أبو زهرة
  full:
    - محمد بن أحمد بن مصطفى
ids:
  shamela: 1153
  openiti: 1394MuhammadAbuZahra
  wikidata: Q718677
review:
  status: model-labelled
