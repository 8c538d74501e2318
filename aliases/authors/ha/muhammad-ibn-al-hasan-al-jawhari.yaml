id: muhammad-ibn-al-hasan-al-jawhari
name:
  ar: محمد بن الحسن الجوهري
  en: Muhammad ibn al-Hasan al-Jawhari
died: about 350
prominence: 1
aliases:
  full:
    - محمد بن الحسن
  nisba:
    - التميمي
    - الجوهري
ids:
  shamela: 2888
  openiti: 0350MuhammadIbnHasanJawhari
review:
  status: model-labelled
