id: al-hasan-ibn-al-qasim-al-razi
name:
  ar: الحسن بن القاسم الرازي
  en: al-Hasan ibn al-Qasim al-Razi
  translit: al-Ḥasan ibn al-Qāsim al-Rāzī
died: 4th century
prominence: 1
fields:
  - grammarian
aliases:
  full:
    - الحسن بن القاسم
  kunya:
    - أبو علي
sources:
  - work: kahhala
    at: 3/270
    for:
      - name
    says:
      died: alive before 385
  - work: hadiyya
    at: 1/273
    for:
      - name
    says:
      died: about 400
review:
  status: model-labelled
