id: mushtaq-al-bidlisi
name:
  ar: مشتاق البدليسي
  en: Mushtaq al-Bidlisi
  translit: Mushtāq al-Bidlīsī
died: 1247
prominence: 2
fields:
  - sufi
  - poet
regions:
  - anatolia
aliases:
  regional:
    - Şeyh Müştâk
ids:
  tdv: seyh-mustak
sources:
  - work: tdv
    at: seyh-mustak
    for:
      - name
      - died
review:
  status: model-labelled
