id: muhammad-mumin-al-tunakabuni
name:
  ar: محمد مؤمن التنكابني
  en: Muhammad Mu'min al-Tunakabuni
died: after 1080
prominence: 2
regions:
  - iran
aliases:
  known-as:
    - حكيم مؤمن
ids:
  viaf: "36318254"
review:
  status: model-labelled
