id: al-kharashi
name:
  ar: الخرشي
  en: al-Kharashi
died: 1101
prominence: 3
aliases:
  known-as:
    - الخراشي
  full:
    - محمد بن عبد الله
  kunya:
    - أبو عبد الله
  nisba:
    - الخرشي
    - المصري
    - المالكي
ids:
  shamela: 572
  openiti: 1101IbCabdAllahKharshi
review:
  status: model-labelled
