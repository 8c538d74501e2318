id: taj-al-din-ibn-yunus-al-mawsili
name:
  ar: تاج الدين ابن يونس الموصلي
  en: Taj al-Din Ibn Yunus al-Mawsili
  translit: Tāj al-Dīn Ibn Yūnus al-Mawṣilī
born: 598
died: 671
prominence: 2
school: shafii
fields:
  - jurist
regions:
  - jazira
  - iraq
aliases:
  full:
    - عبد الرحيم بن محمد بن محمد بن يونس
  kunya:
    - أبو القاسم
ids:
  tdv: mevsili-abdurrahim-b-muhammed
sources:
  - work: kahhala
    at: 5/213
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/561
    for:
      - name
      - born
      - died
  - work: tdv
    at: mevsili-abdurrahim-b-muhammed
    for:
      - name
      - born
      - died
  - work: fihrist
    at: person_409395
    for:
      - name
review:
  status: model-labelled
