id: abd-al-karim-al-jili
name:
  ar: عبد الكريم الجيلي
  en: Abd al-Karim al-Jili
  translit: ʻAbd al-Karīm al-Jīlī
born: 767
died: 826 or 832
prominence: 3
fields:
  - sufi
regions:
  - yemen
aliases:
  known-as:
    - الجيلي
  full:
    - عبد الكريم بن إبراهيم
  laqab:
    - قطب الدين
  nisba:
    - الجيلي
ids:
  viaf: "98487961"
  tdv: abdulkerim-el-cili
note: His year of death is given as 811, 826 or 832.
sources:
  - work: kahhala
    at: 5/313
    for:
      - name
      - born
    says:
      died: 832
  - work: hadiyya
    at: 1/610
    for:
      - name
      - born
    says:
      died: 820
  - work: tdv
    at: abdulkerim-el-cili
    for:
      - name
    says:
      died: 832
review:
  status: model-labelled
