id: mahmud-mustafa
name:
  ar: محمود مصطفى
  en: Mahmud Mustafa
died: 1360
prominence: 1
regions:
  - egypt
ids:
  shamela: 2042
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
