id: muhammad-abd-al-latif-al-khatib
name:
  ar: محمد عبد اللطيف الخطيب
  en: Muhammad Abd al-Latif al-Khatib
died: 1402
prominence: 1
regions:
  - egypt
ids:
  shamela: 2303
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
