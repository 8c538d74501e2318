id: mustafa-hilmi
name:
  ar: مصطفى حلمي
  en: Mustafa Hilmi
prominence: 1
regions:
  - egypt
ids:
  shamela: 1177
review:
  status: model-labelled
