id: muhammad-ibrahim-al-naqawi-al-lakhnawi
name:
  ar: محمد إبراهيم النقوي اللكهنوي
  en: Muhammad Ibrahim al-Naqawi al-Lakhnawi
  translit: Muḥammad Ibrāhīm al-Naqawī al-Lakhnawī
born: 1259
died: 1307
prominence: 1
school: jafari
tradition: twelver
fields:
  - jurist
regions:
  - south-asia
aliases:
  full:
    - محمد إبراهيم بن محمد تقي بن حسين
sources:
  - work: kahhala
    at: 1/89
    for:
      - name
      - born
      - died
  - work: kahhala
    at: 8/216
    for:
      - name
      - born
      - died
review:
  status: model-labelled
