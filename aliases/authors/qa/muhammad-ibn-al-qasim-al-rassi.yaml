id: muhammad-ibn-al-qasim-al-rassi
name:
  ar: محمد بن القاسم الرسي
  en: Muhammad ibn al-Qasim al-Rassi
  translit: Muḥammad ibn al-Qāsim al-Rassī
died: 284
prominence: 1
tradition: zaydi
fields:
  - theologian
aliases:
  full:
    - محمد بن القاسم بن إبراهيم
ids:
  openiti: 0284MuhammadIbnQasimRassi
sources:
  - work: openiti
    at: 0284MuhammadIbnQasimRassi
    for:
      - name
      - died
review:
  status: model-labelled
