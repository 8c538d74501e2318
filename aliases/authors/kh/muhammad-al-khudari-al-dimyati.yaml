id: muhammad-al-khudari-al-dimyati
name:
  ar: محمد الخضري الدمياطي
  en: Muhammad al-Khudari al-Dimyati
died: 1287
prominence: 2
aliases:
  full:
    - محمد بن مصطفى بن حسن
  nisba:
    - الخضري
    - الدمياطي
    - الشافعي
review:
  status: model-labelled
