id: luwayn
name:
  ar: لوين
  en: Luwayn
died: 245
prominence: 1
aliases:
  full:
    - محمد بن سليمان بن حبيب بن جبير
  kunya:
    - أبو جعفر
  nisba:
    - الأسدي
    - المصيصي
ids:
  shamela: 380
  openiti: 0245LuwaynMissisi
sources:
  - work: taqrib
    at: "5925"
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
