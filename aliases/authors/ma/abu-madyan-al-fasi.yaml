id: abu-madyan-al-fasi
name:
  ar: أبو مدين الفاسي
  en: Abu Madyan al-Fasi
born: 1112
died: 1181
prominence: 1
regions:
  - morocco
aliases:
  full:
    - أبو مدين بن أحمد بن محمد بن عبد القادر
    - محمد بن أحمد بن محمد بن عبد القادر
ids:
  shamela: 1390
  openiti: 1132IbnAhmadAbuMadyanFasi
sources:
  - work: kahhala
    at: 8/288
    for:
      - born
      - died
  - work: kahhala
    at: 12/212
    for:
      - name
    says:
      died: alive in 1132
  - work: fihrist
    at: person_36660340
    for:
      - name
  - work: shamela
    says:
      died: after 1132
disagreements:
  - about: died
    shamela: 1390
    reason: The catalogue has only a year in which he was alive. Kahhala enters him twice, once with his years, 1700 to 1767.
review:
  status: model-labelled
