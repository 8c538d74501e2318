id: said-taqi-al-din
name:
  ar: سعيد تقي الدين
  en: Sa'id Taqi al-Din
  translit: Saʻīd Taqī al-Dīn
died: 1379
prominence: 1
fields:
  - litterateur
regions:
  - syria
ids:
  openiti: 1379SacidTaqiDin
sources:
  - work: openiti
    at: 1379SacidTaqiDin
    for:
      - name
      - died
review:
  status: model-labelled
