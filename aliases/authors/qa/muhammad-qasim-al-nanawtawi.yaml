id: muhammad-qasim-al-nanawtawi
name:
  ar: محمد قاسم النانوتوي
  en: Muhammad Qasim al-Nanawtawi
  translit: Muḥammad Qāsim al-Nānawtawī
born: 1248
died: 1297
prominence: 3
school: hanafi
tradition: sunni
fields:
  - theologian
regions:
  - south-asia
aliases:
  known-as:
    - النانوتوي
  full:
    - محمد قاسم بن أسد علي
  nisba:
    - النانوتوي
    - الصديقي
    - الحنفي
  regional:
    - Qasim Nanautavi
review:
  status: model-labelled
