id: muhammad-ibn-mansur-al-muradi
name:
  ar: محمد بن منصور المرادي
  en: Muhammad ibn Mansur al-Muradi
died: about 290
prominence: 2
school: zaydi
tradition: zaydi
regions:
  - iraq
aliases:
  kunya:
    - أبو جعفر
ids:
  openiti: 0290IbnMansurMuradi
sources:
  - work: kahhala
    at: 12/53
    for:
      - name
      - school
    says:
      died: 290
review:
  status: model-labelled
