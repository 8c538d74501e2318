id: muhammad-ibn-khalifa-al-nabhani
name:
  ar: محمد بن خليفة النبهاني
  en: Muhammad ibn Khalifa al-Nabhani
died: 1369
prominence: 2
school: maliki
fields:
  - historian
regions:
  - eastern-arabia
  - iraq
aliases:
  full:
    - محمد بن خليفة بن حمد
  nisba:
    - النبهاني
    - الطائي
sources:
  - work: kahhala
    at: 9/287
    for:
      - name
      - died
      - school
review:
  status: model-labelled
