id: jalal-al-din-al-mahalli
name:
  ar: جلال الدين المحلي
  en: Jalal al-Din al-Mahalli
died: 864
prominence: 4
aliases:
  known-as:
    - المحلي
    - الجلال المحلي
  full:
    - محمد بن أحمد بن محمد بن إبراهيم
  kunya:
    - أبو عبد الله
  laqab:
    - جلال الدين
  nisba:
    - المحلي
    - الشافعي
ids:
  shamela: 210
  openiti: 0864IbnAhmadJalalDinMahalli
  wikidata: Q6758211
review:
  status: model-labelled
