id: aurangzeb-alamgir
name:
  ar: أورنك زيب عالمكير
  en: Aurangzeb
died: 1118
prominence: 3
aliases:
  known-as:
    - محمد أورنك عالم كير
    - أورنكزيب
    - عالمكير
  full:
    - محمد أورنك زيب بن شاه جهان
  laqab:
    - محيي الدين
  regional:
    - Aurangzeb
ids:
  shamela: 3118
review:
  status: model-labelled
