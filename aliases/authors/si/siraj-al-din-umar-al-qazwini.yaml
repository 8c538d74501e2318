id: siraj-al-din-umar-al-qazwini
name:
  ar: سراج الدين عمر القزويني
  en: Siraj al-Din Umar al-Qazwini
  translit: Sirāj al-Dīn ʻUmar al-Qazwīnī
died: 745
prominence: 2
fields:
  - exegete
aliases:
  full:
    - عمر بن عبد الرحمن
  kunya:
    - أبو حفص
  nisba:
    - الفارسي
sources:
  - work: kahhala
    at: 7/289
    for:
      - name
      - died
  - work: hadiyya
    at: 1/789
    for:
      - name
      - died
review:
  status: model-labelled
