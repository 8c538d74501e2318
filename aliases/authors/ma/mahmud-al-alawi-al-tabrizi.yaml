id: mahmud-al-alawi-al-tabrizi
name:
  ar: محمود العلوي التبريزي
  en: Mahmud al-Alawi al-Tabrizi
died: after 1287
prominence: 1
fields:
  - reciter
regions:
  - iran
aliases:
  full:
    - محمود بن محمد بن مهدي
  nisba:
    - العلوي
    - التبريزي
sources:
  - work: kahhala
    at: 12/199
    for:
      - name
    says:
      died: alive in 1287
review:
  status: model-labelled
