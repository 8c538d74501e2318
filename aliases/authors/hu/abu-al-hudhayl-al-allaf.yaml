id: abu-al-hudhayl-al-allaf
name:
  ar: أبو الهذيل العلاف
  en: Abu al-Hudhayl al-Allaf
  translit: Abū al-Hudhayl al-ʻAllāf
died: about 235
prominence: 3
tradition: mutazili
theology: mutazili
fields:
  - theologian
regions:
  - iraq
aliases:
  full:
    - محمد بن الهذيل
ids:
  tdv: ebul-huzeyl-el-allaf
sources:
  - work: kahhala
    at: 12/91
    for:
      - name
    says:
      died: 235
  - work: hadiyya
    at: 2/11
    for:
      - name
    says:
      died: 226
  - work: tdv
    at: ebul-huzeyl-el-allaf
    for:
      - name
review:
  status: model-labelled
