id: ahmad-ibn-hajar-al-butami
name:
  ar: أحمد بن حجر آل بوطامي
  en: Ahmad ibn Hajar Al Butami
died: 1423
prominence: 2
regions:
  - eastern-arabia
ids:
  shamela: 1075
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
