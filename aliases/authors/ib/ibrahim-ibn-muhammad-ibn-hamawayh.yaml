id: ibrahim-ibn-muhammad-ibn-hamawayh
name:
  ar: إبراهيم بن محمد ابن حمويه
  en: Ibrahim ibn Muhammad Ibn Hamawayh
  translit: Ibrāhīm ibn Muḥammad Ibn Ḥamawayh
died: 722
prominence: 2
school: shafii
fields:
  - traditionist
  - sufi
regions:
  - khurasan
aliases:
  full:
    - إبراهيم بن محمد بن المؤيد
  nisba:
    - الجويني
ids:
  openiti: 0722AbuMajamicIbnHammuya
sources:
  - work: kahhala
    at: 1/89
    for:
      - name
      - died
  - work: openiti
    at: 0722AbuMajamicIbnHammuya
    for:
      - name
      - died
review:
  status: model-labelled
