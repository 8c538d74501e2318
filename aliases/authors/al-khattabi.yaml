id: al-khattabi
name:
  ar: الخطابي
  en: al-Khattabi
died: 388
prominence: 4
aliases:
  full:
    - حمد بن محمد بن إبراهيم بن الخطاب
  kunya:
    - أبو سليمان
  nisba:
    - الخطابي
    - البستي
    - الشافعي
ids:
  shamela: 313
  openiti: 0388AbuSulaymanKhattabi
  wikidata: Q12178032
review:
  status: model-labelled
