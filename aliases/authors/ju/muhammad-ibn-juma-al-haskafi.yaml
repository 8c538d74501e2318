id: muhammad-ibn-juma-al-haskafi
name:
  ar: محمد بن جمعة الحصكفي
  en: Muhammad ibn Jum'a al-Haskafi
  translit: Muḥammad ibn Jumʻah al-Ḥaṣkafī
died: after 874
prominence: 1
aliases:
  full:
    - محمد بن جمعة
  nisba:
    - الشيباني
sources:
  - work: kahhala
    at: 9/159
    for:
      - name
    says:
      died: alive in 874
  - work: hadiyya
    at: 2/206
    for:
      - name
review:
  status: model-labelled
