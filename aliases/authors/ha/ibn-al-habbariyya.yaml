id: ibn-al-habbariyya
name:
  ar: ابن الهبارية
  en: Ibn al-Habbariyya
died: about 509
prominence: 2
regions:
  - iraq
aliases:
  full:
    - محمد بن محمد
ids:
  viaf: "63854958"
  tdv: ibnul-hebbariyye
sources:
  - work: kahhala
    at: 11/225
    for:
      - name
    says:
      died: 504
  - work: tdv
    at: ibnul-hebbariyye
    for:
      - name
review:
  status: model-labelled
