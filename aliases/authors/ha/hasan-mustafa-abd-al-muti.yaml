id: hasan-mustafa-abd-al-muti
name:
  ar: حسن مصطفى عبد المعطي
  en: Hasan Mustafa Abd al-Mu'ti
prominence: 1
ids:
  shamela: 2071
review:
  status: model-labelled
