id: al-qasim-al-rassi
name:
  ar: القاسم الرسي
  en: al-Qasim al-Rassi
  translit: al-Qāsim al-Rassī
born: 169
died: 246
prominence: 3
school: zaydi
tradition: zaydi
regions:
  - hijaz
  - egypt
aliases:
  full:
    - القاسم بن إبراهيم بن إسماعيل
ids:
  openiti: 0246QasimRassi
  tdv: ressi
sources:
  - work: tdv
    for:
      - born
      - died
review:
  status: model-labelled
