id: khattab-ibn-yusuf-al-qurtubi
name:
  ar: خطاب بن يوسف القرطبي
  en: Khattab ibn Yusuf al-Qurtubi
  translit: Khaṭṭāb ibn Yūsuf al-Qurṭubī
died: after 450
prominence: 1
fields:
  - grammarian
regions:
  - andalus
aliases:
  full:
    - خطاب بن يوسف بن هلال
  kunya:
    - أبو بكر
sources:
  - work: kahhala
    at: 4/103
    for:
      - name
      - died
  - work: hadiyya
    at: 1/347
    for:
      - name
    says:
      died: 450
review:
  status: model-labelled
