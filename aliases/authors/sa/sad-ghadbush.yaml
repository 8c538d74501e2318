id: sad-ghadbush
name:
  ar: سعد غدبوش
  en: Sa'd Ghadbush
died: 771
prominence: 1
school: hanafi
ids:
  shamela: 1161
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
