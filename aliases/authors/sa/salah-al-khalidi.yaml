id: salah-al-khalidi
name:
  ar: صلاح الخالدي
  en: Salah al-Khalidi
died: 1443
prominence: 2
regions:
  - syria
aliases:
  full:
    - صلاح عبد الفتاح الخالدي
ids:
  shamela: 1200
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
