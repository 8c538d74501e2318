id: musannifak
name:
  ar: مصنفك
  en: Musannifak
  translit: Muṣannifak
born: 803
died: 875
prominence: 2
school: hanafi
regions:
  - anatolia
  - khurasan
aliases:
  full:
    - علي بن محمد بن مسعود
  laqab:
    - علاء الدين
  nisba:
    - الشاهرودي
    - البسطامي
ids:
  tdv: musannifek
sources:
  - work: kahhala
    at: 7/240
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/735
    for:
      - name
      - born
      - died
  - work: tdv
    at: musannifek
    for:
      - name
      - died
review:
  status: model-labelled
