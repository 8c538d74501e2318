id: ghanim-qadduri-al-hamad
name:
  ar: غانم قدوري الحمد
  en: Ghanim Qadduri al-Hamad
prominence: 2
regions:
  - iraq
aliases:
  known-as:
    - غانم قدوري
ids:
  shamela: 2500
review:
  status: model-labelled
