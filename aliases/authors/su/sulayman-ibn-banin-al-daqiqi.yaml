id: sulayman-ibn-banin-al-daqiqi
name:
  ar: سليمان بن بنين الدقيقي
  en: Sulayman ibn Banin al-Daqiqi
died: 613
prominence: 1
regions:
  - egypt
aliases:
  full:
    - سليمان بن بنين بن خلف بن عوض
  laqab:
    - تقي الدين
  nisba:
    - الدقيقي
    - المصري
ids:
  shamela: 1776
  openiti: 0613IbnBaninDaqiqiNahwi
sources:
  - work: kahhala
    at: 4/256
    for:
      - name
      - died
  - work: hadiyya
    at: 1/398
    for:
      - name
    says:
      died: 614
  - work: shamela
    for:
      - died
review:
  status: model-labelled
