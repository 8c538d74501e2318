id: al-jildaki
name:
  ar: الجلدكي
  en: al-Jildaki
died: after 742
prominence: 2
regions:
  - egypt
aliases:
  ism:
    - أيدمر
  laqab:
    - عز الدين
ids:
  viaf: "311788594"
review:
  status: model-labelled
