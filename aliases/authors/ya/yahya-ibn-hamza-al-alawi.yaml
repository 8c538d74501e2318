id: yahya-ibn-hamza-al-alawi
name:
  ar: يحيى بن حمزة العلوي
  en: Yahya ibn Hamza al-Alawi
  translit: Yaḥyá ibn Ḥamzah al-ʻAlawī
born: 669
died: 745 or 749
prominence: 3
school: zaydi
tradition: zaydi
regions:
  - yemen
aliases:
  known-as:
    - المؤيد العلوي
  full:
    - يحيى بن حمزة بن علي
  kunya:
    - أبو إدريس
  laqab:
    - المؤيد بالله
  nisba:
    - العلوي
    - الحسيني
    - الزيدي
ids:
  shamela: 1792
  openiti: 0745MuayyadYahyaIbnHamzaCalawi
  tdv: mueyyed-billah-yahya-b-hamza
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
