id: jamal-al-din-husayn-inju
name:
  ar: جمال الدين حسين إنجو
  en: Jamal al-Din Husayn Inju
died: about 1035
prominence: 2
regions:
  - south-asia
ids:
  viaf: "298163969"
review:
  status: model-labelled
