id: yahya-ibn-said-al-hilli
name:
  ar: يحيى بن سعيد الحلي
  en: Yahya ibn Sa'id al-Hilli
died: 689 or 690
prominence: 2
school: jafari
tradition: twelver
regions:
  - iraq
aliases:
  laqab:
    - نجيب الدين
ids:
  openiti: 0689IbnSacidYahyaHilli
review:
  status: model-labelled
