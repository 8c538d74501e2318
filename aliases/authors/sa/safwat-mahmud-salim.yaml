id: safwat-mahmud-salim
name:
  ar: صفوت محمود سالم
  en: Safwat Mahmud Salim
died: 1443
prominence: 1
ids:
  shamela: 510
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
