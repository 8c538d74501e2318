id: abd-al-rahman-rafat-al-basha
name:
  ar: عبد الرحمن رأفت الباشا
  en: Abd al-Rahman Ra'fat al-Basha
born: 1339
died: 1406
prominence: 2
ids:
  shamela: 2728
sources:
  - work: takmila
    at: "278"
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
