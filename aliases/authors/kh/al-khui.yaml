id: al-khui
name:
  ar: أبو القاسم الخوئي
  en: Abu al-Qasim al-Khu'i
  translit: Abū al-Qāsim al-Khūʼī
born: 1317
died: 1413
prominence: 4
school: jafari
tradition: twelver
fields:
  - jurist
  - legal-theorist
regions:
  - iraq
aliases:
  known-as:
    - الخوئي
    - Khoei
  full:
    - أبو القاسم بن علي أكبر
  kunya:
    - أبو القاسم
  nisba:
    - الخوئي
    - الموسوي
ids:
  tdv: hui-ebul-kasim
note: Leading Twelver jurist of Najaf and an authority on hadith transmitters.
sources:
  - work: tdv
    at: hui-ebul-kasim
    for:
      - name
review:
  status: model-labelled
