id: husayn-ahmad-al-madani
name:
  ar: حسين أحمد المدني
  en: Husayn Ahmad al-Madani
  translit: Ḥusayn Aḥmad al-Madanī
born: 1296
died: 1377
prominence: 3
school: hanafi
regions:
  - south-asia
review:
  status: model-labelled
