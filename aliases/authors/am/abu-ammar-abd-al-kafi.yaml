id: abu-ammar-abd-al-kafi
name:
  ar: أبو عمار عبد الكافي
  en: Abu Ammar Abd al-Kafi
  translit: Abū ʻAmmār ʻAbd al-Kāfī
died: 6th century
prominence: 2
school: ibadi
tradition: ibadi
fields:
  - theologian
regions:
  - maghrib
aliases:
  full:
    - عبد الكافي بن يوسف بن إسماعيل
  nisba:
    - التناوتي
    - الورجلاني
ids:
  tdv: tenavuti
sources:
  - work: tdv
    at: tenavuti
    for:
      - name
review:
  status: model-labelled
