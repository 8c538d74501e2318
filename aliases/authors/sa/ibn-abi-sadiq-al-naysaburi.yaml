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
sources:
  - work: kahhala
    at: 5/154
    for:
      - name
    says:
      died: alive in 459
  - work: hadiyya
    at: 1/517
    for:
      - name
    says:
      died: about 470
review:
  status: model-labelled
