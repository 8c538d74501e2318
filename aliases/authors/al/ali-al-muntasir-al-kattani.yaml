id: ali-al-muntasir-al-kattani
name:
  ar: علي المنتصر الكتاني
  en: Ali al-Muntasir al-Kattani
died: 1422
prominence: 1
ids:
  shamela: 2459
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
