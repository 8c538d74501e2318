id: taqi-al-din-al-nabhani
name:
  ar: تقي الدين النبهاني
  en: Taqi al-Din al-Nabhani
born: 1327 or 1332
died: 1398
prominence: 2
aliases:
  full:
    - محمد تقي الدين بن إبراهيم
  laqab:
    - تقي الدين
  nisba:
    - النبهاني
sources:
  - work: takmila
    at: "105"
    for:
      - name
      - died
    says:
      born: 1326
review:
  status: model-labelled
