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
theology: zaydi
fields:
  - theologian
  - jurist
  - rhetorician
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
  - work: kahhala
    at: 13/195
    for:
      - name
      - born
    says:
      died: 745
  - work: hadiyya
    at: 2/526
    for:
      - name
      - born
      - school
    says:
      died: 749
  - work: tdv
    at: mueyyed-billah-yahya-b-hamza
    says:
      died: 749
  - work: shamela
    says:
      died: 745
review:
  status: model-labelled
