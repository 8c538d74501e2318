id: sayf-ibn-mansar-al-harithi
name:
  ar: سيف بن منصر الحارثي
  en: Sayf ibn Mansar al-Harithi
prominence: 1
aliases:
  nisba:
    - الحارثي
ids:
  shamela: 3054
review:
  status: model-labelled
