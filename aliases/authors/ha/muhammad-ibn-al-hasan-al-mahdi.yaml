id: muhammad-ibn-al-hasan-al-mahdi
name:
  ar: محمد بن الحسن المهدي
  en: Muhammad ibn al-Hasan al-Mahdi
  translit: Muḥammad ibn al-Ḥasan al-Mahdī
prominence: 4
regions:
  - iraq
aliases:
  kunya:
    - أبو القاسم
  epithet:
    - صاحب الزمان
ids:
  viaf: "43237806"
note: The twelfth Imam of the Twelver Shia, who hold that he is in occultation.
review:
  status: model-labelled
