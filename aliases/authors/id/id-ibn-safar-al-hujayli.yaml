id: id-ibn-safar-al-hujayli
name:
  ar: عيد بن سفر الحجيلي
  en: Id ibn Safar al-Hujayli
prominence: 1
aliases:
  nisba:
    - الحجيلي
ids:
  shamela: 2076
review:
  status: model-labelled
