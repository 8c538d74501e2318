id: najm-al-din-al-tarsusi
name:
  ar: نجم الدين الطرسوسي
  en: Najm al-Din al-Tarsusi
died: 758
prominence: 2
school: hanafi
regions:
  - syria
aliases:
  full:
    - إبراهيم بن علي بن أحمد بن عبد الواحد
ids:
  shamela: 621
  openiti: 0758NajmDinTarsusi
  tdv: tarsusi-necmeddin
sources:
  - work: kahhala
    at: 1/62
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/16
    for:
      - name
      - died
      - school
  - work: tdv
    at: tarsusi-necmeddin
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
