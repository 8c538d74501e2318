id: yaqub-basha-ibn-khidr-bak
name:
  ar: يعقوب باشا بن خضر بك
  en: Ya'qub Basha ibn Khidr Bak
died: 891
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - anatolia
aliases:
  full:
    - يعقوب بن خضر بن جلال الدين
sources:
  - work: kahhala
    at: 13/248
    for:
      - name
      - died
      - school
review:
  status: model-labelled
