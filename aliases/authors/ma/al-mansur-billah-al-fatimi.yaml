id: al-mansur-billah-al-fatimi
name:
  ar: المنصور بالله الفاطمي
  en: al-Mansur Billah al-Fatimi
  translit: al-Manṣūr billāh al-Fāṭimī
died: 341
prominence: 2
tradition: ismaili
fields:
  - statesman
regions:
  - ifriqiya
aliases:
  full:
    - إسماعيل بن محمد
  kunya:
    - أبو طاهر
ids:
  openiti: 0341MansurBiAllah
sources:
  - work: openiti
    at: 0341MansurBiAllah
    for:
      - name
      - died
review:
  status: model-labelled
