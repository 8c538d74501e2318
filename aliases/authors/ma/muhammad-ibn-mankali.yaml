id: muhammad-ibn-mankali
name:
  ar: محمد بن منكلي
  en: Muhammad ibn Mankali
died: 784
prominence: 1
regions:
  - egypt
aliases:
  nisba:
    - القاهري
ids:
  shamela: 1242
  openiti: 0784IbnMahmudJalalDinQahiri
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
