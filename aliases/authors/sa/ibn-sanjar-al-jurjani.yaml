id: ibn-sanjar-al-jurjani
name:
  ar: ابن سنجر الجرجاني
  en: Ibn Sanjar al-Jurjani
  translit: Ibn Sanjar al-Jurjānī
died: 258
prominence: 1
fields:
  - traditionist
aliases:
  full:
    - محمد بن عبد الله بن سنجر
  kunya:
    - أبو عبد الله
sources:
  - work: kahhala
    at: 10/218
    for:
      - name
      - died
  - work: hadiyya
    at: 2/16
    for:
      - name
      - died
review:
  status: model-labelled
