id: abu-said-al-khudri
name:
  ar: أبو سعيد الخدري
  en: Abu Sa'id al-Khudri
  translit: Abū Saʻīd al-Khudrī
died: 74
prominence: 4
fields:
  - traditionist
regions:
  - hijaz
aliases:
  full:
    - سعد بن مالك بن سنان
  nisba:
    - الأنصاري
ids:
  tdv: ebu-said-el-hudri
sources:
  - work: taqrib
    at: "2253"
    for:
      - name
  - work: tdv
    at: ebu-said-el-hudri
    for:
      - name
      - died
review:
  status: model-labelled
