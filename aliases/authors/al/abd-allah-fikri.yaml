id: abd-allah-fikri
name:
  ar: عبد الله فكري
  en: Abd Allah Fikri
born: 1250
died: 1306
prominence: 2
regions:
  - egypt
aliases:
  full:
    - عبد الله فكري بن محمد بليغ
ids:
  shamela: 1168
  openiti: 1306FikriBasha
  viaf: "90073709"
  lc: nr92009342
sources:
  - work: kahhala
    at: 6/102
    for:
      - name
      - born
    says:
      died: 1307
  - work: hadiyya
    at: 1/491
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
