id: ahmad-rida-huhu
name:
  ar: أحمد رضا حوحو
  en: Ahmad Rida Huhu
  translit: Aḥmad Riḍā Ḥūḥū
died: 1375
prominence: 1
fields:
  - litterateur
regions:
  - maghrib
ids:
  openiti: 1376AhmadRidaHuhu
sources:
  - work: openiti
    at: 1376AhmadRidaHuhu
    for:
      - name
review:
  status: model-labelled
