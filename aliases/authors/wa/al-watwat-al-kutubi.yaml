id: al-watwat-al-kutubi
name:
  ar: الوطواط الكتبي
  en: al-Watwat al-Kutubi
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
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
