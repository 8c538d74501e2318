id: mustafa-al-izmiri
name:
  ar: مصطفى الإزميري
  en: Mustafa al-Izmiri
died: 1156
prominence: 2
aliases:
  full:
    - مصطفى بن عبد الرحمن بن محمد
ids:
  shamela: 2607
  openiti: 1156MustafaIzmiri
sources:
  - work: kahhala
    at: 12/259
    for:
      - name
    says:
      died: 1155
  - work: hadiyya
    at: 2/445
    for:
      - name
    says:
      died: 1155
  - work: shamela
    for:
      - died
review:
  status: model-labelled
