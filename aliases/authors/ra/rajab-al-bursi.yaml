id: rajab-al-bursi
name:
  ar: رجب البرسي
  en: Rajab al-Bursi
  translit: Rajab al-Bursī
died: after 813
prominence: 2
tradition: twelver
fields:
  - theologian
regions:
  - iraq
aliases:
  full:
    - رجب بن محمد بن رجب
  nisba:
    - الحلي
ids:
  openiti: 0813RajabIbnMuhammadBursi
sources:
  - work: kahhala
    at: 4/153
    for:
      - name
    says:
      died: alive in 813
  - work: hadiyya
    at: 1/365
    for:
      - name
  - work: openiti
    at: 0813RajabIbnMuhammadBursi
    for:
      - name
review:
  status: model-labelled
