id: al-firdawsi
name:
  ar: الفردوسي
  en: al-Firdawsi
died: 411 or 416
prominence: 5
aliases:
  kunya:
    - أبو القاسم
  nisba:
    - الفردوسي
    - الطوسي
  regional:
    - Ferdowsi
    - Firdevsi
review:
  status: model-labelled
