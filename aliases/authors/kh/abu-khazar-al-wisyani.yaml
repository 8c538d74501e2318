id: abu-khazar-al-wisyani
name:
  ar: أبو خزر الوسياني
  en: Abu Khazar al-Wisyani
  translit: Abū Khazar al-Wisyānī
died: 380
prominence: 1
tradition: ibadi
fields:
  - theologian
regions:
  - ifriqiya
aliases:
  full:
    - يغلا بن زلتاف
ids:
  openiti: 0380AbuKhazarTunisi
sources:
  - work: openiti
    at: 0380AbuKhazarTunisi
    for:
      - name
      - died
review:
  status: model-labelled
