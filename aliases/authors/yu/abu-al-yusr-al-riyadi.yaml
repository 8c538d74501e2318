id: abu-al-yusr-al-riyadi
name:
  ar: أبو اليسر الرياضي
  en: Abu al-Yusr al-Riyadi
  translit: Abū al-Yusr al-Riyāḍī
died: 298
prominence: 1
fields:
  - litterateur
regions:
  - ifriqiya
aliases:
  ism:
    - إبراهيم
  nisba:
    - الشيباني
    - البغدادي
sources:
  - work: kahhala
    at: 1/97
    for:
      - name
      - died
  - work: kahhala
    at: 1/5
    for:
      - name
      - died
  - work: hadiyya
    at: 1/4
    for:
      - name
      - died
review:
  status: model-labelled
