id: abd-allah-al-akhisqawi
name:
  ar: عبد الله الآخسقوي
  en: Abd Allah al-Akhisqawi
  translit: ʻAbd Allāh al-Ākhisqawī
died: 13th century
prominence: 2
school: hanafi
regions:
  - anatolia
aliases:
  full:
    - عبد الله بن محمد
  laqab:
    - ضياء الدين
  regional:
    - Abdullah Ahıskavî
ids:
  tdv: abdullah-ahiskavi
sources:
  - work: kahhala
    at: 6/109
    for:
      - name
    says:
      died: 1212
  - work: hadiyya
    at: 1/487
    for:
      - name
    says:
      died: 1212
  - work: tdv
    at: abdullah-ahiskavi
    for:
      - name
review:
  status: model-labelled
