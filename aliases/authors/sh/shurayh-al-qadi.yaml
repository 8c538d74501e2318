id: shurayh-al-qadi
name:
  ar: شريح القاضي
  en: Shurayh al-Qadi
  translit: Shurayḥ al-Qāḍī
died: about 80
prominence: 3
fields:
  - jurist
regions:
  - iraq
aliases:
  full:
    - شريح بن الحارث
  kunya:
    - أبو أمية
  nisba:
    - الكندي
ids:
  tdv: kadi-sureyh
sources:
  - work: taqrib
    at: "2774"
    for:
      - name
  - work: tdv
    at: kadi-sureyh
    for:
      - name
review:
  status: model-labelled
