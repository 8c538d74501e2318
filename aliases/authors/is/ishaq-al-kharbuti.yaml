id: ishaq-al-kharbuti
name:
  ar: إسحاق الخربوتي
  en: Ishaq al-Kharbuti
  translit: Isḥāq al-Kharbūtī
died: 1309
prominence: 1
school: hanafi
fields:
  - theologian
regions:
  - anatolia
sources:
  - work: kahhala
    at: 2/233
    for:
      - name
      - died
  - work: hadiyya
    at: 1/203
    for:
      - name
      - died
review:
  status: model-labelled
