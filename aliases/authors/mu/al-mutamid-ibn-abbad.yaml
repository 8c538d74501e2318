id: al-mutamid-ibn-abbad
name:
  ar: المعتمد بن عباد
  en: al-Mu'tamid ibn Abbad
  translit: al-Muʻtamid ibn ʻAbbād
born: 431
died: 487 or 488
prominence: 3
fields:
  - poet
  - statesman
regions:
  - andalus
ids:
  tdv: mutemid-alellah-ibn-abbad
sources:
  - work: tdv
    at: mutemid-alellah-ibn-abbad
    for:
      - name
    says:
      died: 487
review:
  status: model-labelled
