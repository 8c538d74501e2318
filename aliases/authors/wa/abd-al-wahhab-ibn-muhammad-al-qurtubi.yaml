id: abd-al-wahhab-ibn-muhammad-al-qurtubi
name:
  ar: عبد الوهاب بن محمد القرطبي
  en: Abd al-Wahhab ibn Muhammad al-Qurtubi
  translit: ʻAbd al-Wahhāb ibn Muḥammad al-Qurṭubī
born: 403
died: 461 or 462
prominence: 2
fields:
  - reciter
regions:
  - andalus
aliases:
  full:
    - عبد الوهاب بن محمد بن عبد الوهاب
  kunya:
    - أبو القاسم
sources:
  - work: kahhala
    at: 6/229
    for:
      - name
      - born
    says:
      died: 461
  - work: hadiyya
    at: 1/637
    for:
      - name
      - born
    says:
      died: 462
review:
  status: model-labelled
