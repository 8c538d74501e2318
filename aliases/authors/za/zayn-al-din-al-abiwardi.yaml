id: zayn-al-din-al-abiwardi
name:
  ar: زين الدين الأبيوردي
  en: Zayn al-Din al-Abiwardi
died: 667
prominence: 1
fields:
  - traditionist
  - sufi
regions:
  - egypt
aliases:
  kunya:
    - أبو الفتح
  laqab:
    - زين الدين
  nisba:
    - الأبيوردي
sources:
  - work: kahhala
    at: 8/238
    for:
      - name
      - died
  - work: hadiyya
    at: 2/128
    for:
      - name
      - died
review:
  status: model-labelled
