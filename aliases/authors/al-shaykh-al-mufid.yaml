id: al-shaykh-al-mufid
name:
  ar: الشيخ المفيد
  en: al-Shaykh al-Mufid
died: 413
prominence: 4
aliases:
  known-as:
    - المفيد
    - ابن المعلم
  full:
    - محمد بن محمد بن النعمان
  kunya:
    - أبو عبد الله
  nisba:
    - العكبري
    - البغدادي
    - الحارثي
review:
  status: model-labelled
