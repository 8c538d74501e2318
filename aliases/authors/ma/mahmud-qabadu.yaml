id: mahmud-qabadu
name:
  ar: محمود قابادو
  en: Mahmud Qabadu
  translit: Maḥmūd Qābādū
died: 1288
prominence: 2
school: maliki
fields:
  - poet
regions:
  - ifriqiya
aliases:
  kunya:
    - أبو الثناء
  nisba:
    - التونسي
sources:
  - work: kahhala
    at: 12/191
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
