id: abu-al-husayn-al-azdi-al-qadi
name:
  ar: أبو الحسين الأزدي القاضي
  en: Abu al-Husayn al-Azdi al-Qadi
  translit: Abū al-Ḥusayn al-Azdī al-Qāḍī
died: 328
prominence: 1
school: maliki
fields:
  - jurist
regions:
  - iraq
aliases:
  full:
    - عمر بن محمد بن يوسف
  nisba:
    - البغدادي
sources:
  - work: kahhala
    at: 7/319
    for:
      - name
      - died
  - work: hadiyya
    at: 1/781
    for:
      - name
      - died
review:
  status: model-labelled
