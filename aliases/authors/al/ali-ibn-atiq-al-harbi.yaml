id: ali-ibn-atiq-al-harbi
name:
  ar: علي بن عتيق الحربي
  en: Ali ibn Atiq al-Harbi
prominence: 1
ids:
  shamela: 922
review:
  status: model-labelled
