id: amr-ibn-bana
name:
  ar: عمرو بن بانة
  en: Amr ibn Bana
  translit: ʻAmr ibn Bānah
died: 278
prominence: 1
fields:
  - musician
regions:
  - iraq
aliases:
  full:
    - عمرو بن محمد بن سليمان
sources:
  - work: kahhala
    at: 8/12
    for:
      - name
      - died
  - work: hadiyya
    at: 1/803
    for:
      - name
      - died
review:
  status: model-labelled
