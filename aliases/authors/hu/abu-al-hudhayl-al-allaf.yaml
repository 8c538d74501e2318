id: abu-al-hudhayl-al-allaf
name:
  ar: أبو الهذيل العلاف
  en: Abu al-Hudhayl al-Allaf
  translit: Abū al-Hudhayl al-ʻAllāf
died: about 235
prominence: 3
tradition: mutazili
regions:
  - iraq
aliases:
  full:
    - محمد بن الهذيل
ids:
  tdv: ebul-huzeyl-el-allaf
review:
  status: model-labelled
