id: abu-al-muammar-al-ansari
name:
  ar: أبو المعمر الأنصاري
  en: Abu al-Mu'ammar al-Ansari
  translit: Abū al-Muʻammar al-Anṣārī
died: 549
prominence: 1
fields:
  - traditionist
regions:
  - iraq
aliases:
  full:
    - المبارك بن أحمد بن عبد العزيز
  nisba:
    - الأزجي
sources:
  - work: kahhala
    at: 8/170
    for:
      - name
      - died
  - work: hadiyya
    at: 2/2
    for:
      - name
      - died
review:
  status: model-labelled
