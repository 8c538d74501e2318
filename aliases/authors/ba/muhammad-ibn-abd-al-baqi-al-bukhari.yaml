id: muhammad-ibn-abd-al-baqi-al-bukhari
name:
  ar: محمد بن عبد الباقي البخاري
  en: Muhammad ibn Abd al-Baqi al-Bukhari
  translit: Muḥammad ibn ʻAbd al-Bāqī al-Bukhārī
died: after 991
prominence: 1
regions:
  - hijaz
aliases:
  full:
    - محمد بن عبد الباقي
  kunya:
    - أبو المعالي
  laqab:
    - علاء الدين
  nisba:
    - المكي
sources:
  - work: kahhala
    at: 10/123
    for:
      - name
    says:
      died: alive in 991
  - work: hadiyya
    at: 2/256
    for:
      - name
  - work: fihrist
    at: person_305409950
    for:
      - name
review:
  status: model-labelled
