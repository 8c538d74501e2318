id: yusuf-ibn-ibrahim-ibn-al-daya
name:
  ar: يوسف بن إبراهيم ابن الداية
  en: Yusuf ibn Ibrahim Ibn al-Daya
  translit: Yūsuf ibn Ibrāhīm Ibn al-Dāyah
died: about 265
prominence: 1
fields:
  - litterateur
regions:
  - iraq
  - egypt
aliases:
  known-as:
    - ابن الداية
  full:
    - يوسف بن إبراهيم
  kunya:
    - أبو الحسن
sources:
  - work: kahhala
    at: 13/266
    for:
      - name
    says:
      died: 265
  - work: hadiyya
    at: 2/549
    for:
      - name
    says:
      died: about 250
review:
  status: model-labelled
