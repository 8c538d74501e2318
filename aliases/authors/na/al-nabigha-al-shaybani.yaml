id: al-nabigha-al-shaybani
name:
  ar: النابغة الشيباني
  en: al-Nabigha al-Shaybani
  translit: al-Nābighah al-Shaybānī
died: about 125
prominence: 2
fields:
  - poet
aliases:
  known-as:
    - نابغة بني شيبان
  full:
    - عبد الله بن المخارق بن سليم
ids:
  openiti: 0125NabighaShaybani
  tdv: nabiga-es-seybani
sources:
  - work: kahhala
    at: 6/148
    for:
      - name
    says:
      died: 120
  - work: openiti
    at: 0125NabighaShaybani
    for:
      - name
  - work: tdv
    at: nabiga-es-seybani
    for:
      - name
review:
  status: model-labelled
