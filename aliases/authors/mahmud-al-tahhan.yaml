id: mahmud-al-tahhan
name:
  ar: محمود الطحان
  en: Mahmud al-Tahhan
died: 1444
prominence: 3
aliases:
  full:
    - محمود بن أحمد
  kunya:
    - أبو حفص
  nisba:
    - الطحان
    - النعيمي
ids:
  shamela: 1269
review:
  status: model-labelled
