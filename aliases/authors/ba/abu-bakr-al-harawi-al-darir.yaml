id: abu-bakr-al-harawi-al-darir
name:
  ar: أبو بكر الهروي الضرير
  en: Abu Bakr al-Harawi al-Darir
  translit: Abū Bakr al-Harawī al-Ḍarīr
died: 489
prominence: 1
fields:
  - reciter
aliases:
  full:
    - أحمد بن محمد بن علي
sources:
  - work: kahhala
    at: 2/136
    for:
      - name
      - died
  - work: hadiyya
    at: 1/81
    for:
      - name
      - died
review:
  status: model-labelled
