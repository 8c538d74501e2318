id: muhammad-ibrahim-al-kalbasi
name:
  ar: محمد إبراهيم الكلباسي
  en: Muhammad Ibrahim al-Kalbasi
  translit: Muḥammad Ibrāhīm al-Kalbāsī
born: 1180
died: 1261
prominence: 2
school: jafari
tradition: twelver
fields:
  - jurist
  - legal-theorist
regions:
  - iran
aliases:
  full:
    - محمد إبراهيم بن محمد حسن
  nisba:
    - الكرباسي
    - الأصفهاني
ids:
  openiti: 1261IbrahimKilbasiIsbahani
sources:
  - work: kahhala
    at: 1/91
    for:
      - name
      - born
    says:
      died: 1260
  - work: kahhala
    at: 8/216
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/42
    for:
      - name
      - born
    says:
      died: 1262
  - work: openiti
    at: 1261IbrahimKilbasiIsbahani
    for:
      - name
      - died
review:
  status: model-labelled
