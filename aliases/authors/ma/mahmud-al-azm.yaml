id: mahmud-al-azm
name:
  ar: محمود العظم
  en: Mahmud al-Azm
  translit: Maḥmūd al-ʻAẓm
died: 1292
prominence: 1
fields:
  - poet
regions:
  - syria
aliases:
  full:
    - محمود بن خليل بن أحمد
  nisba:
    - الدمشقي
sources:
  - work: kahhala
    at: 12/162
    for:
      - name
      - died
  - work: hadiyya
    at: 2/419
    for:
      - name
      - died
review:
  status: model-labelled
