id: muhammad-ibn-abd-al-malik-al-zayyat
name:
  ar: محمد بن عبد الملك الزيات
  en: Muhammad ibn Abd al-Malik al-Zayyat
  translit: Muḥammad ibn ʻAbd al-Malik al-Zayyāt
born: 173
died: 233
prominence: 2
fields:
  - statesman
  - poet
regions:
  - iraq
aliases:
  known-as:
    - ابن الزيات
  full:
    - محمد بن عبد الملك بن أبان
  kunya:
    - أبو جعفر
ids:
  tdv: ibnuz-zeyyat-muhammed-b-abdulmelik
sources:
  - work: kahhala
    at: 10/254
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/12
    for:
      - name
      - died
  - work: tdv
    at: ibnuz-zeyyat-muhammed-b-abdulmelik
    for:
      - name
      - born
      - died
review:
  status: model-labelled
