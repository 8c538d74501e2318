id: mubarak-al-mili
name:
  ar: مبارك الميلي
  en: Mubarak al-Mili
died: 1364
prominence: 2
regions:
  - maghrib
ids:
  shamela: 2373
sources:
  - work: kahhala
    at: 8/175
    for:
      - name
    says:
      died: about 1357
  - work: shamela
    for:
      - died
review:
  status: model-labelled
