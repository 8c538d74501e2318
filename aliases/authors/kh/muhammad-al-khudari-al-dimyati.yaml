id: muhammad-al-khudari-al-dimyati
name:
  ar: محمد الخضري الدمياطي
  en: Muhammad al-Khudari al-Dimyati
born: 1213
died: 1287
prominence: 2
school: shafii
aliases:
  full:
    - محمد بن مصطفى بن حسن
  nisba:
    - الخضري
    - الدمياطي
    - الشافعي
sources:
  - work: kahhala
    at: 12/27
    for:
      - name
      - born
      - died
review:
  status: model-labelled
