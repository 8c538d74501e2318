id: majdi-fathi-al-sayyid
name:
  ar: مجدي فتحي السيد
  en: Majdi Fathi al-Sayyid
prominence: 1
ids:
  shamela: 2440
review:
  status: model-labelled
