id: ibn-sahl-al-ishbili
name:
  ar: ابن سهل الإشبيلي
  en: Ibn Sahl al-Ishbili
  translit: Ibn Sahl al-Ishbīlī
died: about 649
prominence: 3
fields:
  - poet
regions:
  - andalus
aliases:
  known-as:
    - ابن سهل الأندلسي
  full:
    - إبراهيم بن سهل
  kunya:
    - أبو إسحاق
  nisba:
    - الإسرائيلي
ids:
  openiti: 0649IbnSahlAndalusi
  tdv: ibn-sehl
sources:
  - work: kahhala
    at: 1/37
    for:
      - name
    says:
      died: 649
  - work: hadiyya
    at: 1/11
    for:
      - name
    says:
      died: 649
  - work: openiti
    at: 0649IbnSahlAndalusi
    for:
      - name
  - work: tdv
    at: ibn-sehl
    for:
      - name
review:
  status: model-labelled
