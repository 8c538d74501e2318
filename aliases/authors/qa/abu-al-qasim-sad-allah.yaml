id: abu-al-qasim-sad-allah
name:
  ar: أبو القاسم سعد الله
  en: Abu al-Qasim Sa'd Allah
died: 1435
prominence: 2
regions:
  - maghrib
ids:
  shamela: 2625
  tdv: ebul-kasim-sadullah
sources:
  - work: tdv
    at: ebul-kasim-sadullah
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
