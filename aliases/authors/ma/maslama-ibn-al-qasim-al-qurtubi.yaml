id: maslama-ibn-al-qasim-al-qurtubi
name:
  ar: مسلمة بن القاسم القرطبي
  en: Maslama ibn al-Qasim al-Qurtubi
  translit: Maslamah ibn al-Qāsim al-Qurṭubī
born: 293
died: 353
prominence: 2
fields:
  - traditionist
regions:
  - andalus
aliases:
  full:
    - مسلمة بن القاسم بن إبراهيم
  kunya:
    - أبو القاسم
sources:
  - work: kahhala
    at: 12/235
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/432
    for:
      - name
      - died
review:
  status: model-labelled
