id: sayyid-husayn-al-affani
name:
  ar: سيد حسين العفاني
  en: Sayyid Husayn al-Affani
prominence: 1
regions:
  - egypt
ids:
  shamela: 1115
review:
  status: model-labelled
