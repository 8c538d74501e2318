id: al-saffar-al-qummi
name:
  ar: الصفار القمي
  en: al-Saffar al-Qummi
died: 290
prominence: 2
aliases:
  full:
    - محمد بن الحسن بن فروخ
  kunya:
    - أبو جعفر
  nisba:
    - الصفار
    - القمي
review:
  status: model-labelled
