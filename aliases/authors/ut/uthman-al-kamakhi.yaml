id: uthman-al-kamakhi
name:
  ar: عثمان الكماخي
  en: Uthman al-Kamakhi
died: 1171
prominence: 1
aliases:
  full:
    - عثمان بن سعيد
ids:
  shamela: 2946
  openiti: 1171CuthmanKamakhi
sources:
  - work: kahhala
    at: 6/272
    for:
      - name
      - died
  - work: hadiyya
    at: 1/659
    for:
      - name
    says:
      died: about 1171
  - work: shamela
    for:
      - died
review:
  status: model-labelled
