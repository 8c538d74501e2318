id: yasin-al-khatib-al-umari
name:
  ar: ياسين الخطيب العمري
  en: Yasin al-Khatib al-Umari
died: after 1232
prominence: 1
aliases:
  full:
    - ياسين بن خير الله بن محمود بن موسى
ids:
  shamela: 1250
  openiti: 1232IbnKhatibCumari
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
