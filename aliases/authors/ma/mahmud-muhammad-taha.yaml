id: mahmud-muhammad-taha
name:
  ar: محمود محمد طه
  en: Mahmud Muhammad Taha
died: 1405
prominence: 2
regions:
  - sub-saharan-africa
review:
  status: model-labelled
