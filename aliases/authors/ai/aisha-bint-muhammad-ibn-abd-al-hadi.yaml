id: aisha-bint-muhammad-ibn-abd-al-hadi
name:
  ar: عائشة بنت محمد بن عبد الهادي
  en: Aisha bint Muhammad ibn Abd al-Hadi
born: 723
died: 816
prominence: 2
regions:
  - syria
aliases:
  nisba:
    - المقدسية
ids:
  tdv: aise-bint-muhammed
sources:
  - work: kahhala
    at: 5/56
    for:
      - name
      - born
      - died
  - work: tdv
    at: aise-bint-muhammed
    for:
      - died
review:
  status: model-labelled
