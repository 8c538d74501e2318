id: muhammad-ibn-husayn-al-faqih
name:
  ar: محمد بن حسين الفقيه
  en: Muhammad ibn Husayn al-Faqih
died: 1355
prominence: 1
ids:
  shamela: 1093
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
