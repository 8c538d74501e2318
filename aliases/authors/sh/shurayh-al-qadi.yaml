id: shurayh-al-qadi
name:
  ar: شريح القاضي
  en: Shurayh al-Qadi
  translit: Shurayḥ al-Qāḍī
died: about 80
prominence: 3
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
review:
  status: model-labelled
