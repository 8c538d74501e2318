id: masruq-ibn-al-ajda
name:
  ar: مسروق بن الأجدع
  en: Masruq ibn al-Ajda
  translit: Masrūq ibn al-Ajdaʻ
died: 63
prominence: 3
regions:
  - iraq
aliases:
  kunya:
    - أبو عائشة
  nisba:
    - الهمداني
ids:
  tdv: mesruk-b-ecda
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
