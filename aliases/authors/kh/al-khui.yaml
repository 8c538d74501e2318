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
note: Leading Twelver jurist of Najaf and an authority on hadith transmitters.
review:
  status: model-labelled
