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
fields:
  - theologian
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
  - work: kahhala
    at: 8/91
    for:
      - name
      - born
      - died
  - work: tdv
    at: ressi
    for:
      - born
      - died
review:
  status: model-labelled
