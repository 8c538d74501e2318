id: ibn-ayyash-al-jawhari
name:
  ar: ابن عياش الجوهري
  en: Ibn Ayyash al-Jawhari
  translit: Ibn ʻAyyāsh al-Jawharī
died: 401
prominence: 2
tradition: twelver
fields:
  - traditionist
regions:
  - iraq
aliases:
  full:
    - أحمد بن محمد بن عبيد الله
  kunya:
    - أبو عبد الله
ids:
  openiti: 0401IbnAyyashJawhari
sources:
  - work: kahhala
    at: 2/126
    for:
      - name
      - died
  - work: hadiyya
    at: 1/70
    for:
      - name
      - died
  - work: openiti
    at: 0401IbnAyyashJawhari
    for:
      - name
      - died
review:
  status: model-labelled
