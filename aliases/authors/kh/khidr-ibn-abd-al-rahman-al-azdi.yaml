id: khidr-ibn-abd-al-rahman-al-azdi
name:
  ar: خضر بن عبد الرحمن الأزدي
  en: Khidr ibn Abd al-Rahman al-Azdi
died: 773
prominence: 1
fields:
  - exegete
regions:
  - syria
aliases:
  full:
    - خضر بن عبد الرحمن
  nisba:
    - الأزدي
    - الدمشقي
sources:
  - work: kahhala
    at: 4/100
    for:
      - name
      - died
  - work: hadiyya
    at: 1/345
    for:
      - name
      - died
review:
  status: model-labelled
