id: farid-al-din-aydin
name:
  ar: فريد الدين آيدن
  en: Farid al-Din Aydin
prominence: 1
ids:
  shamela: 1428
review:
  status: model-labelled
