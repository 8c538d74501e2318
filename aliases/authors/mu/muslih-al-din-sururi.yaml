id: muslih-al-din-sururi
name:
  ar: مصلح الدين سروري
  en: Muslih al-Din Sururi
died: 969
prominence: 2
regions:
  - anatolia
aliases:
  full:
    - مصطفى بن شعبان
ids:
  viaf: "68483252"
review:
  status: model-labelled
