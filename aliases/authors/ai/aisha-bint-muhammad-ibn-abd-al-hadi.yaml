id: aisha-bint-muhammad-ibn-abd-al-hadi
name:
  ar: عائشة بنت محمد بن عبد الهادي
  en: Aisha bint Muhammad ibn Abd al-Hadi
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
  - work: tdv
    for:
      - died
review:
  status: model-labelled
