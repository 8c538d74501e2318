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
  - work: shamela
    for:
      - died
review:
  status: model-labelled
