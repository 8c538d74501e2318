id: muhammad-ibn-ali-al-riyahi
name:
  ar: محمد بن علي الرياحي
  en: Muhammad ibn Ali al-Riyahi
died: 1323
prominence: 1
regions:
  - ifriqiya
aliases:
  full:
    - محمد بن علي
  nisba:
    - الرياحي
    - التونسي
sources:
  - work: kahhala
    at: 11/11
    for:
      - name
      - died
  - work: hadiyya
    at: 2/400
    for:
      - name
      - died
review:
  status: model-labelled
