id: abd-al-rahman-al-kuzbari
name:
  ar: عبد الرحمن الكزبري
  en: Abd al-Rahman al-Kuzbari
died: 1262
prominence: 1
school: shafii
regions:
  - syria
aliases:
  full:
    - عبد الرحمن بن محمد بن عبد الرحمن
ids:
  shamela: 1627
  openiti: 1262IbnMuhammadKuzbari
sources:
  - work: kahhala
    at: 5/177
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/557
    for:
      - name
      - died
      - school
  - work: shamela
    for:
      - died
review:
  status: model-labelled
