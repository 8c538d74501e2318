id: ahmad-matlub
name:
  ar: أحمد مطلوب
  en: Ahmad Matlub
died: 1439
prominence: 2
regions:
  - iraq
ids:
  shamela: 2743
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
