id: muhammad-illish
name:
  ar: محمد عليش
  en: Muhammad Illish
died: 1299
prominence: 3
aliases:
  known-as:
    - عليش
  full:
    - محمد بن أحمد بن محمد
  kunya:
    - أبو عبد الله
  nisba:
    - عليش
    - المالكي
ids:
  shamela: 571
  openiti: 1299MuhammadCulayshMaliki
review:
  status: model-labelled
