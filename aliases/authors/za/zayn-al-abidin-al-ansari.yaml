id: zayn-al-abidin-al-ansari
name:
  ar: زين العابدين الأنصاري
  en: Zayn al-Abidin al-Ansari
born: 1001
died: 1068
prominence: 1
school: shafii
fields:
  - sufi
  - reciter
regions:
  - egypt
aliases:
  known-as:
    - حفيد القاضي زكريا
  nisba:
    - الأنصاري
    - السنيكي
    - المصري
sources:
  - work: kahhala
    at: 4/197
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/379
    for:
      - name
      - died
      - school
review:
  status: model-labelled
