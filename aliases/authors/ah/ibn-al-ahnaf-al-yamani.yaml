id: ibn-al-ahnaf-al-yamani
name:
  ar: ابن الأحنف اليمني
  en: Ibn al-Ahnaf al-Yamani
died: 717
prominence: 1
ids:
  shamela: 3137
sources:
  - work: hadiyya
    at: 1/104
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
