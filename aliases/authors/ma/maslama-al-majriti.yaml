id: maslama-al-majriti
name:
  ar: مسلمة المجريطي
  en: Maslama al-Majriti
  translit: Maslamah al-Majrīṭī
died: 398
prominence: 3
regions:
  - andalus
aliases:
  full:
    - مسلمة بن أحمد
  kunya:
    - أبو القاسم
ids:
  openiti: 0398MaslamaMajriti
  tdv: mecriti
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
