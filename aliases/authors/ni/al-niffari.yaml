id: al-niffari
name:
  ar: النفري
  en: al-Niffari
died: about 354
prominence: 2
aliases:
  full:
    - محمد بن عبد الجبار بن الحسن
  nisba:
    - النفري
ids:
  tdv: nifferi
review:
  status: model-labelled
