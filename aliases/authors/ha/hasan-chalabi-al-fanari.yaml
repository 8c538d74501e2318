id: hasan-chalabi-al-fanari
name:
  ar: حسن چلبي الفناري
  en: Hasan Chalabi al-Fanari
  translit: Ḥasan Chalabī al-Fanārī
born: 840
died: 891
prominence: 2
school: hanafi
fields:
  - theologian
  - rhetorician
regions:
  - anatolia
aliases:
  regional:
    - Hasan Çelebi Fenârî
ids:
  tdv: hasan-celebi-fenari
sources:
  - work: tdv
    at: hasan-celebi-fenari
    for:
      - name
      - born
      - died
review:
  status: model-labelled
