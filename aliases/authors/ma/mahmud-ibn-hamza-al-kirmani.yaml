id: mahmud-ibn-hamza-al-kirmani
name:
  ar: أبو القاسم الكرماني
  en: Abu al-Qasim al-Kirmani
died: after 531
prominence: 2
aliases:
  full:
    - محمود بن حمزة بن نصر
  kunya:
    - أبو القاسم
  laqab:
    - برهان الدين
    - تاج القراء
  nisba:
    - الكرماني
ids:
  shamela: 1186
sources:
  - work: kahhala
    at: 12/161
    for:
      - name
    says:
      died: 500
  - work: hadiyya
    at: 2/402
    for:
      - name
    says:
      died: about 500
  - work: zirikli
    at: الكرماني
    for:
      - name
    says:
      died: about 505
  - work: shamela
    for:
      - died
review:
  status: model-labelled
