id: ibrahim-ibn-sad-al-zuhri
name:
  ar: إبراهيم بن سعد الزهري
  en: Ibrahim ibn Sa'd al-Zuhri
born: 109
died: 184
prominence: 2
aliases:
  full:
    - إبراهيم بن سعد بن إبراهيم بن عبد الرحمن بن عوف
  kunya:
    - أبو إسحاق
  nisba:
    - الزهري
ids:
  shamela: 1290
  openiti: 0184AbuIshaqZuhri
  tdv: ibrahim-b-sad
sources:
  - work: zirikli
    at: إبراهيم بن سعد
    for:
      - name
      - born
      - died
  - work: taqrib
    at: "177"
    for:
      - name
    says:
      died: 185
  - work: tdv
    at: ibrahim-b-sad
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
