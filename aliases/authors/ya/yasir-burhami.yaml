id: yasir-burhami
name:
  ar: ياسر برهامي
  en: Yasir Burhami
prominence: 2
regions:
  - egypt
ids:
  shamela: 2335
review:
  status: model-labelled
