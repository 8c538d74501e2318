id: abu-al-qasim-al-hinnai
name:
  ar: أبو القاسم الحنائي
  en: Abu al-Qasim al-Hinna'i
died: 459
prominence: 1
regions:
  - syria
aliases:
  full:
    - الحسين بن محمد بن إبراهيم بن الحسين
  kunya:
    - أبو القاسم
  nisba:
    - الحنائي
    - الدمشقي
ids:
  shamela: 1873
  openiti: 0459IbnMuhammadDimashqi
sources:
  - work: hadiyya
    at: 1/310
    says:
      died: 450
  - work: shamela
    for:
      - died
review:
  status: model-labelled
