id: abu-abd-allah-al-fasi-al-muqri
name:
  ar: أبو عبد الله الفاسي المقرئ
  en: Abu Abd Allah al-Fasi al-Muqri
  translit: Abū ʻAbd Allāh al-Fāsī al-Muqriʼ
died: 656
prominence: 2
fields:
  - reciter
regions:
  - syria
aliases:
  full:
    - محمد بن حسن بن محمد
sources:
  - work: kahhala
    at: 9/220
    for:
      - name
      - died
  - work: hadiyya
    at: 2/126
    for:
      - name
      - died
  - work: fihrist
    at: person_317285414
    for:
      - name
review:
  status: model-labelled
