id: babur
name:
  ar: ظهير الدين بابر
  en: Zahir al-Din Babur
died: 937
prominence: 3
aliases:
  known-as:
    - بابر
  full:
    - محمد بن عمر شيخ
  laqab:
    - ظهير الدين
review:
  status: model-labelled
