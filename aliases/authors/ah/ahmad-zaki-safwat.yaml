id: ahmad-zaki-safwat
name:
  ar: أحمد زكي صفوت
  en: Ahmad Zaki Safwat
died: 1395
prominence: 2
regions:
  - egypt
ids:
  shamela: 1478
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
