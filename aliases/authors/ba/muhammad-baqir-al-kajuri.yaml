id: muhammad-baqir-al-kajuri
name:
  ar: محمد باقر الكجوري
  en: Muhammad Baqir al-Kajuri
  translit: Muḥammad Bāqir al-Kajūrī
died: 1313
prominence: 1
tradition: twelver
fields:
  - preacher
regions:
  - iran
ids:
  openiti: 1313MuhammadBaqirKajuri
sources:
  - work: openiti
    at: 1313MuhammadBaqirKajuri
    for:
      - name
      - died
review:
  status: model-labelled
