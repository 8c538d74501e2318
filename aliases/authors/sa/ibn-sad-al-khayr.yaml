id: ibn-sad-al-khayr
name:
  ar: ابن سعد الخير
  en: Ibn Sa'd al-Khayr
died: 571
prominence: 1
regions:
  - andalus
aliases:
  full:
    - علي بن إبراهيم بن محمد بن عيسى بن سعد الخير
  kunya:
    - أبو الحسن
  nisba:
    - الأنصاري
ids:
  shamela: 853
  openiti: 0571IbnIbrahimIbnSacdKhayrAnsari
sources:
  - work: kahhala
    at: 7/8
    for:
      - name
      - died
  - work: hadiyya
    at: 1/700
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
