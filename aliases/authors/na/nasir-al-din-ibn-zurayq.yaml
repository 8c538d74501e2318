id: nasir-al-din-ibn-zurayq
name:
  ar: ناصر الدين ابن زريق
  en: Nasir al-Din Ibn Zurayq
died: 803
prominence: 1
aliases:
  full:
    - محمد بن عبد الرحمن بن محمد بن أحمد
  nisba:
    - المقدسي
    - الصالحي
ids:
  shamela: 2636
  openiti: 0803NasirDinIbnZurayq
sources:
  - work: kahhala
    at: 10/154
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
