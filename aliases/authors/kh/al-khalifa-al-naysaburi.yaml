id: al-khalifa-al-naysaburi
name:
  ar: الخليفة النيسابوري
  en: al-Khalifa al-Naysaburi
died: about 717
prominence: 1
ids:
  shamela: 1348
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
