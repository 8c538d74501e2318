id: masruq-ibn-al-ajda
name:
  ar: مسروق بن الأجدع
  en: Masruq ibn al-Ajda
  translit: Masrūq ibn al-Ajdaʻ
died: 63
prominence: 3
fields:
  - jurist
regions:
  - iraq
aliases:
  full:
    - مسروق بن الأجدع بن مالك
  kunya:
    - أبو عائشة
  nisba:
    - الهمداني
ids:
  tdv: mesruk-b-ecda
sources:
  - work: taqrib
    at: "6601"
    for:
      - name
      - aliases
  - work: tdv
    at: mesruk-b-ecda
    for:
      - name
      - died
review:
  status: model-labelled
