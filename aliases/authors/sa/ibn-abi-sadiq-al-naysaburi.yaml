id: ibn-abi-sadiq-al-naysaburi
name:
  ar: ابن أبي صادق النيسابوري
  en: Ibn Abi Sadiq al-Naysaburi
died: after 460
prominence: 2
regions:
  - khurasan
aliases:
  full:
    - عبد الرحمن بن علي
ids:
  viaf: "4405945"
review:
  status: model-labelled
