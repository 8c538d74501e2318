id: abu-hafs-al-maraghi
name:
  ar: أبو حفص المراغي
  en: Abu Hafs al-Maraghi
died: 778
prominence: 1
aliases:
  known-as:
    - ابن أميلة
  full:
    - عمر بن حسن بن مزيد بن أميلة
  laqab:
    - زين الدين
ids:
  shamela: 1917
  openiti: 0778AbuHafsMaraghi
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
