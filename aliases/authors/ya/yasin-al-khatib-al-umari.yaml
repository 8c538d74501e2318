id: yasin-al-khatib-al-umari
name:
  ar: ياسين الخطيب العمري
  en: Yasin al-Khatib al-Umari
born: 1157
died: after 1232
prominence: 1
aliases:
  full:
    - ياسين بن خير الله بن محمود بن موسى
ids:
  shamela: 1250
  openiti: 1232IbnKhatibCumari
sources:
  - work: kahhala
    at: 13/177
    for:
      - name
      - born
    says:
      died: 1232
  - work: hadiyya
    at: 2/512
    for:
      - name
    says:
      died: 1224
  - work: shamela
    for:
      - died
review:
  status: model-labelled
