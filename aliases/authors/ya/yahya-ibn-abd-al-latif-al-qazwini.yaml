id: yahya-ibn-abd-al-latif-al-qazwini
name:
  ar: يحيى بن عبد اللطيف القزويني
  en: Yahya ibn Abd al-Latif al-Qazwini
died: 962
prominence: 2
regions:
  - iran
ids:
  viaf: "268608811"
  tdv: kazvini-mir-yahya
sources:
  - work: hadiyya
    at: 2/530
    for:
      - name
    says:
      died: 960
  - work: tdv
    at: kazvini-mir-yahya
    for:
      - died
review:
  status: model-labelled
