id: rafail-butti
name:
  ar: رفائيل بطي
  en: Rafa'il Butti
  translit: Rafāʼīl Buṭṭī
died: 1375
prominence: 1
fields:
  - litterateur
regions:
  - iraq
ids:
  openiti: 1375RafaelBatti
sources:
  - work: openiti
    at: 1375RafaelBatti
    for:
      - name
      - died
review:
  status: model-labelled
