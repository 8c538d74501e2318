id: mahmud-munji
name:
  ar: محمود منجي
  en: Mahmud Munji
  translit: Maḥmūd Munjī
died: 1297
prominence: 1
fields:
  - mathematician
regions:
  - egypt
aliases:
  nisba:
    - المصري
sources:
  - work: kahhala
    at: 12/204
    for:
      - name
      - died
  - work: hadiyya
    at: 2/419
    for:
      - name
      - died
review:
  status: model-labelled
