id: amr-ibn-ramadan-al-talati
name:
  ar: عمرو بن رمضان التلاتي
  en: Amr ibn Ramadan al-Talati
  translit: ʻAmr ibn Ramaḍān al-Talātī
died: 1187
prominence: 2
school: ibadi
tradition: ibadi
fields:
  - theologian
aliases:
  full:
    - عمرو بن رمضان بن أبي بكر
  kunya:
    - أبو حفص
  nisba:
    - الجربي
ids:
  tdv: telati-ebu-hafs
sources:
  - work: tdv
    at: telati-ebu-hafs
    for:
      - name
      - died
review:
  status: model-labelled
