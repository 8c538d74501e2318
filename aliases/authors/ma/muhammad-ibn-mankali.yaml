id: muhammad-ibn-mankali
name:
  ar: محمد بن منكلي
  en: Muhammad ibn Mankali
died: 784
prominence: 1
regions:
  - egypt
aliases:
  full:
    - محمد بن محمود بن منكلي
  nisba:
    - القاهري
ids:
  shamela: 1242
  openiti: 0784IbnMahmudJalalDinQahiri
sources:
  - work: kahhala
    at: 12/8
    for:
      - name
      - aliases
      - died
  - work: hadiyya
    at: 2/172
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
