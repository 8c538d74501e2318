id: ramadan-ibn-abi-hurayra-al-jazari
name:
  ar: رمضان بن أبي هريرة الجزري
  en: Ramadan ibn Abi Hurayra al-Jazari
  translit: Ramaḍān ibn Abī Hurayrah al-Jazarī
died: 11th century
prominence: 1
fields:
  - mathematician
aliases:
  nisba:
    - القادري
sources:
  - work: kahhala
    at: 4/173
    for:
      - name
    says:
      died: alive in 1092
  - work: hadiyya
    at: 1/370
    for:
      - name
review:
  status: model-labelled
