id: ibn-zuhr
name:
  ar: ابن زهر
  en: Ibn Zuhr
  translit: Ibn Zuhr
born: 464
died: 557
prominence: 3
fields:
  - physician
regions:
  - andalus
aliases:
  full:
    - عبد الملك بن زهر بن عبد الملك
  kunya:
    - أبو مروان
  nisba:
    - الإيادي
    - الإشبيلي
  exonym:
    - Avenzoar
    - Abhomeron
ids:
  viaf: "273335435"
note: Abu Marwan, known in Latin as Avenzoar, the best known of a family of physicians of Seville.
sources:
  - work: kahhala
    at: 6/182
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/626
    for:
      - name
      - died
review:
  status: model-labelled
