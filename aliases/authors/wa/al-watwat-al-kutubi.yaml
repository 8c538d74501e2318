id: al-watwat-al-kutubi
name:
  ar: الوطواط الكتبي
  en: al-Watwat al-Kutubi
born: 632
died: 718
prominence: 2
regions:
  - egypt
aliases:
  known-as:
    - جمال الدين الوطواط
  full:
    - محمد بن إبراهيم بن يحيى بن علي
  laqab:
    - الوطواط
ids:
  shamela: 833
  openiti: 0718AbuIshaqWatwat
  viaf: "3831923"
  tdv: cemaleddin-el-vatvat
sources:
  - work: kahhala
    at: 8/222
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/143
    for:
      - name
      - born
      - died
  - work: tdv
    at: cemaleddin-el-vatvat
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
