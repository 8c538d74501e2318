id: zayd-ibn-rifaa
name:
  ar: زيد بن رفاعة
  en: Zayd ibn Rifa'a
died: after 400
prominence: 1
aliases:
  kunya:
    - أبو الخير
  nisba:
    - الهاشمي
ids:
  shamela: 1794
  openiti: 0400ZaydIbnRifaca
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
