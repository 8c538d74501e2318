id: ibrahim-ibn-al-abbas-al-suli
name:
  ar: إبراهيم بن العباس الصولي
  en: Ibrahim ibn al-Abbas al-Suli
  translit: Ibrāhīm ibn al-ʻAbbās al-Ṣūlī
died: 243
prominence: 2
fields:
  - poet
  - litterateur
regions:
  - iraq
aliases:
  full:
    - إبراهيم بن العباس بن محمد بن صول
  kunya:
    - أبو إسحاق
ids:
  tdv: suli-ibrahim-b-abbas
sources:
  - work: kahhala
    at: 1/42
    for:
      - name
      - died
  - work: hadiyya
    at: 1/2
    for:
      - name
      - died
  - work: tdv
    at: suli-ibrahim-b-abbas
    for:
      - name
    says:
      died: 244
review:
  status: model-labelled
