id: khaythama-al-atrabulusi
name:
  ar: خيثمة الأطرابلسي
  en: Khaythama al-Atrabulusi
died: 343
prominence: 2
regions:
  - syria
aliases:
  known-as:
    - خيثمة بن سليمان
  full:
    - خيثمة بن سليمان بن حيدرة
  kunya:
    - أبو الحسن
  nisba:
    - الأطرابلسي
    - القرشي
ids:
  shamela: 247
  openiti: 0343IbnSulaymanAtrabulusi
  tdv: hayseme-b-suleyman
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
