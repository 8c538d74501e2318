id: arib-ibn-sad-al-qurtubi
name:
  ar: عريب بن سعد القرطبي
  en: Arib ibn Sa'd al-Qurtubi
  translit: ʻArīb ibn Saʻd al-Qurṭubī
died: about 370
prominence: 2
fields:
  - historian
  - physician
regions:
  - andalus
aliases:
  full:
    - عريب بن سعد
ids:
  openiti: 0370CaribQurtubi
  tdv: arib-b-sad
sources:
  - work: tdv
    at: arib-b-sad
    for:
      - name
  - work: openiti
    at: 0370CaribQurtubi
    for:
      - name
review:
  status: model-labelled
