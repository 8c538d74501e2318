id: zayd-ibn-rifaa
name:
  ar: زيد بن رفاعة
  en: Zayd ibn Rifa'a
died: after 400
prominence: 1
aliases:
  full:
    - زيد بن عبد الله بن مسعود
  kunya:
    - أبو الخير
  nisba:
    - الهاشمي
ids:
  shamela: 1794
  openiti: 0400ZaydIbnRifaca
sources:
  - work: kahhala
    at: 4/190
    for:
      - name
      - died
  - work: zirikli
    at: ابن رفاعة
    for:
      - name
      - aliases
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
