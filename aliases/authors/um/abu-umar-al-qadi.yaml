id: abu-umar-al-qadi
name:
  ar: أبو عمر القاضي
  en: Abu Umar al-Qadi
  translit: Abū ʻUmar al-Qāḍī
died: 320
prominence: 2
school: maliki
fields:
  - jurist
regions:
  - iraq
aliases:
  full:
    - محمد بن يوسف بن يعقوب
  nisba:
    - الأزدي
    - البغدادي
ids:
  tdv: ebu-omer-el-kadi
sources:
  - work: kahhala
    at: 12/122
    for:
      - name
      - died
  - work: tdv
    at: ebu-omer-el-kadi
    for:
      - name
      - died
review:
  status: model-labelled
