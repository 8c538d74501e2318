id: jabir-ibn-aflah
name:
  ar: جابر بن أفلح
  en: Jabir ibn Aflah
died: 6th century
prominence: 2
regions:
  - andalus
aliases:
  nisba:
    - الإشبيلي
review:
  status: model-labelled
