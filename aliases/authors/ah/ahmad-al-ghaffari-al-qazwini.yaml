id: ahmad-al-ghaffari-al-qazwini
name:
  ar: أحمد الغفاري القزويني
  en: Ahmad al-Ghaffari al-Qazwini
died: 975
prominence: 2
regions:
  - iran
ids:
  viaf: "170551551"
  tdv: gaffari
sources:
  - work: hadiyya
    at: 1/145
    for:
      - name
    says:
      died: 970
  - work: tdv
    at: gaffari
    for:
      - died
review:
  status: model-labelled
