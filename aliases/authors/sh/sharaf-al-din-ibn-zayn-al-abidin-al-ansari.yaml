id: sharaf-al-din-ibn-zayn-al-abidin-al-ansari
name:
  ar: شرف الدين بن زين العابدين الأنصاري
  en: Sharaf al-Din ibn Zayn al-Abidin al-Ansari
born: 1030
died: 1092
prominence: 1
school: shafii
fields:
  - historian
regions:
  - egypt
aliases:
  nisba:
    - الأنصاري
    - السنيكي
    - المصري
sources:
  - work: kahhala
    at: 4/297
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/416
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled
