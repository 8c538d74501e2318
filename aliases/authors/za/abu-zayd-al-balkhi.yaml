id: abu-zayd-al-balkhi
name:
  ar: أبو زيد البلخي
  en: Abu Zayd al-Balkhi
  translit: Abū Zayd al-Balkhī
died: 322
prominence: 3
regions:
  - khurasan
aliases:
  full:
    - أحمد بن سهل
ids:
  tdv: belhi-ebu-zeyd
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
