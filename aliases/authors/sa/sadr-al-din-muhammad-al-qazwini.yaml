id: sadr-al-din-muhammad-al-qazwini
name:
  ar: صدر الدين محمد القزويني
  en: Sadr al-Din Muhammad al-Qazwini
  translit: Ṣadr al-Dīn Muḥammad al-Qazwīnī
prominence: 1
fields:
  - astronomer
regions:
  - iran
aliases:
  full:
    - محمد بن محمد صادق
  nisba:
    - الحسيني
sources:
  - work: kahhala
    at: 11/224
    for:
      - name
    says:
      died: 1085
  - work: hadiyya
    at: 2/294
    for:
      - name
    says:
      died: about 1085
review:
  status: model-labelled
