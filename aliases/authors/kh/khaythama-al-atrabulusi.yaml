id: khaythama-al-atrabulusi
name:
  ar: خيثمة الأطرابلسي
  en: Khaythama al-Atrabulusi
born: 250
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
  - work: kahhala
    at: 4/131
    for:
      - name
      - died
  - work: hadiyya
    at: 1/357
    for:
      - died
  - work: zirikli
    at: خيثمة بن سليمان
    for:
      - born
      - died
  - work: tdv
    at: hayseme-b-suleyman
    for:
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
