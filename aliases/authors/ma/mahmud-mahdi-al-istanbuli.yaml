id: mahmud-mahdi-al-istanbuli
name:
  ar: محمود مهدي الإستانبولي
  en: Mahmud Mahdi al-Istanbuli
died: 1420
prominence: 2
ids:
  shamela: 2028
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
