id: muhammad-zaman-al-tabrizi
name:
  ar: محمد زمان التبريزي
  en: Muhammad Zaman al-Tabrizi
died: about 1131
prominence: 1
tradition: twelver
regions:
  - iran
aliases:
  nisba:
    - التبريزي
sources:
  - work: kahhala
    at: 10/10
    for:
      - name
    says:
      died: 1131
  - work: hadiyya
    at: 2/316
    for:
      - name
      - died
review:
  status: model-labelled
