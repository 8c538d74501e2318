id: muhammad-husayn-al-naini
name:
  ar: محمد حسين النائيني
  en: Muhammad Husayn al-Na'ini
  translit: Muḥammad Ḥusayn al-Nāʼīnī
died: 1355
prominence: 3
school: jafari
tradition: twelver
regions:
  - iraq
review:
  status: model-labelled
