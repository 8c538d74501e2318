id: al-hurr-al-amili
name:
  ar: الحر العاملي
  en: al-Hurr al-Amili
died: 1104
prominence: 3
aliases:
  known-as:
    - صاحب الوسائل
  full:
    - محمد بن الحسن بن علي
  kunya:
    - أبو جعفر
  nisba:
    - العاملي
    - المشغري
review:
  status: model-labelled
