id: abu-al-ghanaim-al-kindi
name:
  ar: أبو الغنائم الكندي
  en: Abu al-Ghana'im al-Kindi
  translit: Abū al-Ghanāʼim al-Kindī
died: 616
prominence: 1
school: hanafi
aliases:
  full:
    - سعيد بن سليمان
  nisba:
    - الكوفي
sources:
  - work: kahhala
    at: 4/224
    for:
      - name
      - died
  - work: hadiyya
    at: 1/391
    for:
      - name
      - died
review:
  status: model-labelled
