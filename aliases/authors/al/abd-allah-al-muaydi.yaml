id: abd-allah-al-muaydi
name:
  ar: عبد الله المعيدي
  en: Abd Allah al-Mu'aydi
prominence: 1
aliases:
  nisba:
    - المعيدي
ids:
  shamela: 2771
review:
  status: model-labelled
