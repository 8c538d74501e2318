id: umar-abd-al-kafi
name:
  ar: عمر عبد الكافي
  en: Umar Abd al-Kafi
prominence: 2
ids:
  shamela: 2336
review:
  status: model-labelled
