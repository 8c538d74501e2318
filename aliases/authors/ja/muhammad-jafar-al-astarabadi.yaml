id: muhammad-jafar-al-astarabadi
name:
  ar: محمد جعفر الأسترآبادي
  en: Muhammad Ja'far al-Astarabadi
  translit: Muḥammad Jaʻfar al-Astarābādī
died: 1263
prominence: 2
tradition: twelver
fields:
  - theologian
  - jurist
regions:
  - iran
aliases:
  nisba:
    - الحائري
ids:
  openiti: 1263JacfarSharicatMadarAstarabadi
sources:
  - work: kahhala
    at: 3/134
    for:
      - name
      - died
  - work: hadiyya
    at: 1/257
    for:
      - name
      - died
  - work: openiti
    at: 1263JacfarSharicatMadarAstarabadi
    for:
      - name
      - died
review:
  status: model-labelled
