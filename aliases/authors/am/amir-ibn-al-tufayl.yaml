id: amir-ibn-al-tufayl
name:
  ar: عامر بن الطفيل
  en: Amir ibn al-Tufayl
died: 11
prominence: 2
regions:
  - najd
aliases:
  full:
    - عامر بن الطفيل بن مالك
  kunya:
    - أبو علي
  nisba:
    - العامري
    - الجعفري
ids:
  shamela: 3016
  openiti: 0011CamirIbnTufayl
  tdv: amir-b-tufeyl
sources:
  - work: kahhala
    at: 5/54
    for:
      - name
  - work: tdv
    at: amir-b-tufeyl
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
