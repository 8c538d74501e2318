id: muhammad-ibn-dawud-al-kharibtawi
name:
  ar: محمد بن داود الخربتاوي
  en: Muhammad ibn Dawud al-Kharibtawi
  translit: Muḥammad ibn Dāwūd al-Kharibtāwī
died: 1207
prominence: 1
school: maliki
regions:
  - egypt
aliases:
  full:
    - محمد بن داود بن سليمان بن أحمد
  nisba:
    - الأزهري
sources:
  - work: kahhala
    at: 9/296
    for:
      - name
      - died
  - work: hadiyya
    at: 2/350
    for:
      - name
      - died
review:
  status: model-labelled
