id: muhammad-abu-al-huda-al-yaqubi
name:
  ar: محمد أبو الهدى اليعقوبي
  en: Muhammad Abu al-Huda al-Ya'qubi
prominence: 2
tradition: sunni
regions:
  - syria
aliases:
  known-as:
    - محمد اليعقوبي
  kunya:
    - أبو الهدى
  nisba:
    - اليعقوبي
ids:
  shamela: 3066
review:
  status: model-labelled
