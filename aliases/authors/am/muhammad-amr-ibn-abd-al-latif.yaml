id: muhammad-amr-ibn-abd-al-latif
name:
  ar: محمد عمرو بن عبد اللطيف
  en: Muhammad Amr ibn Abd al-Latif
died: 1429
prominence: 1
regions:
  - egypt
ids:
  shamela: 489
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
