id: jawda-hasanayn-jawda
name:
  ar: جودة حسنين جودة
  en: Jawda Hasanayn Jawda
prominence: 1
regions:
  - egypt
ids:
  shamela: 1485
review:
  status: model-labelled
