id: muslih-al-din-sururi
name:
  ar: مصلح الدين سروري
  en: Muslih al-Din Sururi
born: 897
died: 969
prominence: 2
regions:
  - anatolia
aliases:
  full:
    - مصطفى بن شعبان
ids:
  viaf: "68483252"
  tdv: sururi-muslihuddin-mustafa
sources:
  - work: kahhala
    at: 12/256
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/434
    says:
      died: 962
  - work: tdv
    at: sururi-muslihuddin-mustafa
    for:
      - born
      - died
review:
  status: model-labelled
