id: muthanna-al-zaydi
name:
  ar: مثنى الزيدي
  en: Muthanna al-Zaydi
prominence: 1
ids:
  shamela: 2380
review:
  status: model-labelled
