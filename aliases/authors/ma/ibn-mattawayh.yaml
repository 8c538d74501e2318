id: ibn-mattawayh
name:
  ar: ابن متويه
  en: Ibn Mattawayh
prominence: 2
tradition: mutazili
regions:
  - iran
aliases:
  full:
    - الحسن بن أحمد بن متويه
review:
  status: model-labelled
