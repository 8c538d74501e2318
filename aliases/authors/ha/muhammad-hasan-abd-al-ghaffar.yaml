id: muhammad-hasan-abd-al-ghaffar
name:
  ar: محمد حسن عبد الغفار
  en: Muhammad Hasan Abd al-Ghaffar
prominence: 1
ids:
  shamela: 2376
review:
  status: model-labelled
