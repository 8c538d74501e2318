id: kamal-al-din-al-ghazzi
name:
  ar: كمال الدين الغزي
  en: Kamal al-Din al-Ghazzi
died: 1214
prominence: 1
regions:
  - syria
aliases:
  full:
    - محمد بن محمد
ids:
  shamela: 2979
sources:
  - work: kahhala
    at: 11/222
    for:
      - name
      - died
  - work: hadiyya
    at: 2/352
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
