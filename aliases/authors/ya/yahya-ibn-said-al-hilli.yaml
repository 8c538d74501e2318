id: yahya-ibn-said-al-hilli
name:
  ar: يحيى بن سعيد الحلي
  en: Yahya ibn Sa'id al-Hilli
born: 601
died: 689 or 690
prominence: 2
school: jafari
tradition: twelver
regions:
  - iraq
aliases:
  full:
    - يحيى بن أحمد بن يحيى
  laqab:
    - نجيب الدين
ids:
  openiti: 0689IbnSacidYahyaHilli
sources:
  - work: kahhala
    at: 13/185
    for:
      - name
      - aliases
      - born
    says:
      died: 689
  - work: hadiyya
    at: 2/525
    for:
      - name
    says:
      died: 689
review:
  status: model-labelled
