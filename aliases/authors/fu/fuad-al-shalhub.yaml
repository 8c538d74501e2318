id: fuad-al-shalhub
name:
  ar: فؤاد الشلهوب
  en: Fu'ad al-Shalhub
prominence: 1
ids:
  shamela: 942
review:
  status: model-labelled
