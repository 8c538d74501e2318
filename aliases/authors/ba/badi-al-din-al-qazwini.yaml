id: badi-al-din-al-qazwini
name:
  ar: بديع الدين القزويني
  en: Badi al-Din al-Qazwini
  translit: Badīʻ al-Dīn al-Qazwīnī
died: after 620
prominence: 1
fields:
  - exegete
aliases:
  full:
    - أحمد بن أبي بكر بن عبد الوهاب
  kunya:
    - أبو عبد الله
sources:
  - work: kahhala
    at: 1/177
    for:
      - name
    says:
      died: alive in 620
  - work: hadiyya
    at: 1/91
    for:
      - name
review:
  status: model-labelled
