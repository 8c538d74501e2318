id: abd-al-rahman-ibn-al-haytham-al-qurtubi
name:
  ar: عبد الرحمن بن الهيثم القرطبي
  en: Abd al-Rahman ibn al-Haytham al-Qurtubi
  translit: ʻAbd al-Raḥmān ibn al-Haytham al-Qurṭubī
died: 4th century
prominence: 1
fields:
  - physician
regions:
  - andalus
aliases:
  full:
    - عبد الرحمن بن إسحاق بن الهيثم
sources:
  - work: kahhala
    at: 5/125
    for:
      - name
    says:
      died: 340
  - work: hadiyya
    at: 1/513
    for:
      - name
    says:
      died: about 340
review:
  status: model-labelled
