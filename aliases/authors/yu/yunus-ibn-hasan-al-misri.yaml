id: yunus-ibn-hasan-al-misri
name:
  ar: يونس بن حسن المصري
  en: Yunus ibn Hasan al-Misri
died: after 896
prominence: 1
fields:
  - sufi
regions:
  - egypt
aliases:
  full:
    - يونس بن حسن
  nisba:
    - المصري
sources:
  - work: kahhala
    at: 13/347
    for:
      - name
    says:
      died: alive in 896
  - work: hadiyya
    at: 2/573
    for:
      - name
review:
  status: model-labelled
