id: asim-ibn-al-hasan-al-asimi
name:
  ar: عاصم بن الحسن العاصمي
  en: Asim ibn al-Hasan al-Asimi
born: 397
died: 483
prominence: 1
fields:
  - traditionist
  - poet
regions:
  - iraq
aliases:
  full:
    - عاصم بن الحسن بن محمد بن علي بن عاصم
  nisba:
    - العاصمي
    - البغدادي
    - الكرخي
sources:
  - work: kahhala
    at: 5/52
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/435
    for:
      - name
    says:
      died: 482
review:
  status: model-labelled
