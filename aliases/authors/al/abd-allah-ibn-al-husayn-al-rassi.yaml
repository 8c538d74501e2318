id: abd-allah-ibn-al-husayn-al-rassi
name:
  ar: عبد الله بن الحسين الرسي
  en: Abd Allah ibn al-Husayn al-Rassi
  translit: ʻAbd Allāh ibn al-Ḥusayn al-Rassī
prominence: 1
tradition: zaydi
regions:
  - yemen
aliases:
  full:
    - عبد الله بن الحسين بن القاسم
sources:
  - work: openiti
    at: 0310CabdAllahIbnHusaynRassi
    for:
      - name
review:
  status: model-labelled
