id: maslama-al-majriti
name:
  ar: مسلمة المجريطي
  en: Maslama al-Majriti
  translit: Maslamah al-Majrīṭī
died: 398
prominence: 3
fields:
  - astronomer
  - mathematician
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
  - work: kahhala
    at: 12/234
    for:
      - name
      - died
  - work: hadiyya
    at: 2/432
    for:
      - name
    says:
      died: 395
  - work: tdv
    at: mecriti
    for:
      - died
review:
  status: model-labelled
