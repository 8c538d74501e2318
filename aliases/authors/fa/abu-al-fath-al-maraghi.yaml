id: abu-al-fath-al-maraghi
name:
  ar: أبو الفتح المراغي
  en: Abu al-Fath al-Maraghi
  translit: Abū al-Fatḥ al-Marāghī
born: 775
died: 859
prominence: 2
school: shafii
fields:
  - traditionist
  - jurist
regions:
  - hijaz
aliases:
  full:
    - محمد بن أبي بكر بن الحسين
  laqab:
    - شرف الدين
  nisba:
    - العثماني
    - المدني
sources:
  - work: kahhala
    at: 9/108
    for:
      - name
      - born
      - died
  - work: kahhala
    at: 10/65
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/200
    for:
      - name
review:
  status: model-labelled
