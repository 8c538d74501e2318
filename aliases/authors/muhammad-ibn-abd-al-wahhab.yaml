id: muhammad-ibn-abd-al-wahhab
name:
  ar: محمد بن عبد الوهاب
  en: Muhammad ibn Abd al-Wahhab
died: 1206
prominence: 5
aliases:
  known-as:
    - ابن عبد الوهاب
  full:
    - محمد بن عبد الوهاب بن سليمان
  nisba:
    - التميمي
    - النجدي
    - الحنبلي
ids:
  shamela: 152
  openiti: 1206IbnCabdWahhab
  wikidata: Q69351
review:
  status: model-labelled
