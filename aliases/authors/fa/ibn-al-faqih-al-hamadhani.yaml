id: ibn-al-faqih-al-hamadhani
name:
  ar: ابن الفقيه الهمذاني
  en: Ibn al-Faqih al-Hamadhani
died: about 340
prominence: 2
aliases:
  known-as:
    - ابن الفقيه
  nisba:
    - الهمذاني
ids:
  shamela: 1930
sources:
  - work: kahhala
    at: 2/80
    for:
      - name
    says:
      died: 365
  - work: zirikli
    at: ابن الفقيه
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
